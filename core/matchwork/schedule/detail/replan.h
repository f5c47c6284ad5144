#pragma once

#include <matchwork/base/random.h>
#include <matchwork/schedule/detail/draft.h>
#include <matchwork/schedule/detail/small_set.h>

#include <cstdint>

namespace matchwork::detail {

/// Looks briefly for other ways to share the matches of some rounds among those rounds, and takes
/// the best one whose carry-over is at most `limit`. If it finds none, the draft stays as it was.
///
/// The draft is complete before and after. Returns the work done, in the units of a Budget.
std::uint64_t replan(Draft& draft, SmallSet rounds, int limit, Random& random);

} // namespace matchwork::detail
