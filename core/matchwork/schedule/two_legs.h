#pragma once

#include <matchwork/schedule/schedule.h>

#include <vector>

/// Seasons in which each pair meets twice, once at each venue. Mirroring a leg as it is can give
/// a team three home or away matches running where the legs join; two ways around that are here.
namespace matchwork {

/// The leg, followed by the same rounds with venues swapped. Throws std::invalid_argument unless
/// it is a single leg.
Schedule mirrored(const Schedule& leg);

/// FIDE's way for Berger tables: the first leg's last two rounds change places, and the second leg
/// mirrors the leg as it was.
Schedule mirroredWithFideSwap(const Schedule& leg);

/// Two legs by the polygon method, with no more breaks than `fewestMirroredBreaks` and no three
/// running. It fails only for a number of teams outside `fewestTeams` .. `mostTeams`.
Result<Schedule, std::vector<Fault>> polygonSeason(int teams);

} // namespace matchwork
