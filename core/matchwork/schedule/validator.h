#pragma once

#include <matchwork/schedule/match.h>

#include <vector>

namespace matchwork {

inline constexpr int fewestTeams = 2;
inline constexpr int mostTeams = 2048;

/// One way in which rounds fail to be a round robin. Fields that do not apply are 0.
struct Fault {
    enum class Kind {
        TeamCount,       ///< There are fewer than `fewestTeams` or more than `mostTeams`.
        UnknownTeam,     ///< `team` plays in `round` but is not in the tournament.
        AgainstItself,   ///< `team` meets itself in `round`.
        TwiceInRound,    ///< `team` has more than one match in `round`.
        RepeatedPairing, ///< `team` and `opponent` meet again in `round`.
        MissingPairing   ///< `team` and `opponent` never meet.
    };

    Kind kind = Kind::TeamCount;
    int round = 0;
    int team = 0;
    int opponent = 0;

    bool operator==(const Fault&) const = default;
};

/// Every fault, round by round and then the missing pairings. None means that each team meets
/// each other team exactly once and never plays twice in a round.
std::vector<Fault> findFaults(int teams, const std::vector<Round>& rounds);

} // namespace matchwork
