#include <matchwork/schedule/berger.h>
#include <matchwork/schedule/polygon.h>

#include <utility>

namespace matchwork {
namespace {

Round bergerRound(int teams, int round) {
    const int corners = polygonCorners(teams);
    const int n = corners + 1;
    // From round to round the center's opponent moves halfway around the polygon.
    const int i = (round - 1) * (n / 2) % corners + 1;
    Round boards;
    if (n == teams) {
        boards.push_back(round % 2 == 1 ? Match{i, n} : Match{n, i});
    }
    for (int k = 1; k < n / 2; ++k) {
        boards.push_back({(i + k - 1) % corners + 1, (i - k - 1 + corners) % corners + 1});
    }
    return boards;
}

} // namespace

Result<Schedule, std::vector<Fault>> bergerSchedule(int teams) {
    std::vector<Round> rounds;
    if (teams >= fewestTeams && teams <= mostTeams) {
        for (int round = 1; round <= polygonCorners(teams); ++round) {
            rounds.push_back(bergerRound(teams, round));
        }
    }
    return Schedule::from(teams, std::move(rounds));
}

} // namespace matchwork
