#pragma once

#include <matchwork/schedule/schedule.h>

#include <vector>

namespace matchwork {

/// Johann Berger's table, as in the FIDE Handbook (C.05, Annex 1), board by board, with White as
/// the home team. It is the polygon's coloring with the rounds in another order. It fails only
/// for a number of teams outside `fewestTeams` .. `mostTeams`.
Result<Schedule, std::vector<Fault>> bergerSchedule(int teams);

} // namespace matchwork
