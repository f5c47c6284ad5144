#pragma once

#include <matchwork/base/natural.h>

#include <span>

namespace matchwork {

/// Whether this Kayles position is one of Sibert and Conway's exceptions, whose outcome when last
/// loses is the opposite of its outcome when last wins. Every other position has the same outcome
/// under both endings. Empty rows are ignored, and the empty position is an exception.
bool sibertConwayFlips(std::span<const Natural> rows);

} // namespace matchwork
