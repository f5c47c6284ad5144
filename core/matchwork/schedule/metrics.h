#pragma once

#include <matchwork/schedule/schedule.h>

#include <vector>

namespace matchwork {

/// A round holds at most half the teams' number of matches, rounded down. That makes n-1 rounds
/// for even n, and n for odd n.
int fewestRounds(int teams);

/// The fewest breaks that a schedule in the fewest rounds can have. For even n it is n-2: teams
/// with the same venues in every round never meet, and only two patterns alternate perfectly.
int fewestBreaks(int teams);

/// How often a team plays at home twice running, or away twice running. Rests are passed over.
int countBreaks(const Schedule& schedule);

/// Each team's number of home matches, team 1 first.
std::vector<int> homeMatches(const Schedule& schedule);

} // namespace matchwork
