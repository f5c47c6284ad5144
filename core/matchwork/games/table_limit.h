#pragma once

namespace matchwork {

/// No table of outcomes or Grundy values goes beyond this size, and no period is sought beyond it.
/// It bounds memory as a Budget bounds work, and passing it is reported as over budget too.
inline constexpr int largestTableSize = 1 << 24;

} // namespace matchwork
