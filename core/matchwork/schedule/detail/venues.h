#pragma once

#include <matchwork/base/budget.h>
#include <matchwork/schedule/match.h>

#include <vector>

namespace matchwork::detail {

/// Decides who is at home in all but the first `fixed` rounds. The teams' numbers of home matches
/// become as even as the fixed rounds allow. Breaks are kept low, though not to the fewest.
///
/// It ignores the budget's cap. When stopped, it leaves the venues as they are by then.
void chooseVenues(int teams, std::vector<Round>& rounds, int fixed, const Budget& budget);

} // namespace matchwork::detail
