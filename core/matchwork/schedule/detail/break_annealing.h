#pragma once

#include <matchwork/base/budget.h>
#include <matchwork/schedule/match.h>

#include <vector>

namespace matchwork::detail {

/// Lowers the number of breaks by turning around single matches after the first `fixed` rounds,
/// while keeping home and away nearly even. It takes a fixed, short time, and so leaves alone a
/// tournament too large to be improved in that time.
void annealBreaks(int teams, std::vector<Round>& rounds, int fixed, const Budget& budget);

} // namespace matchwork::detail
