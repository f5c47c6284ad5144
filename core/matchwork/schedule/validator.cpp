#include <matchwork/schedule/validator.h>

#include <algorithm>

namespace matchwork {

std::vector<Fault> findFaults(int teams, const std::vector<Round>& rounds) {
    using enum Fault::Kind;
    if (teams < fewestTeams || teams > mostTeams) {
        return {{.kind = TeamCount}};
    }

    std::vector<Fault> faults;
    std::vector<std::vector<bool>> met(teams + 1, std::vector<bool>(teams + 1));
    int round = 0;
    for (const Round& matches : rounds) {
        ++round;
        std::vector<int> appearances(teams + 1);
        for (const Match& match : matches) {
            const auto [low, high] = std::minmax(match.home, match.away);
            if (low < 1 || high > teams) {
                faults.push_back({UnknownTeam, round, low < 1 ? low : high});
                continue;
            }
            if (low == high) {
                faults.push_back({AgainstItself, round, low});
                continue;
            }
            for (const int team : {low, high}) {
                if (++appearances[team] == 2) {
                    faults.push_back({TwiceInRound, round, team});
                }
            }
            if (met[low][high]) {
                faults.push_back({RepeatedPairing, round, low, high});
            }
            met[low][high] = true;
        }
    }

    for (int low = 1; low <= teams; ++low) {
        for (int high = low + 1; high <= teams; ++high) {
            if (!met[low][high]) {
                faults.push_back({MissingPairing, 0, low, high});
            }
        }
    }
    return faults;
}

} // namespace matchwork
