#include <matchwork/schedule/polygon.h>

#include <algorithm>
#include <utility>

namespace matchwork {
namespace {

/// The remainder in 1..corners rather than 0..corners-1, because teams count from 1.
int corner(int position, int corners) {
    return ((position - 1) % corners + corners) % corners + 1;
}

// Venues alternate with k and with i, so a team changes venue in nearly every round.
Match parallelMatch(int i, int k, int corners) {
    const int ahead = corner(i + k, corners);
    const int behind = corner(i - k, corners);
    return k % 2 == 1 ? Match{ahead, behind} : Match{behind, ahead};
}

Match centerMatch(int i, int n) {
    return i % 2 == 0 ? Match{i, n} : Match{n, i};
}

} // namespace

int polygonCorners(int teams) {
    return teams % 2 == 0 ? teams - 1 : teams;
}

Round polygonRound(int teams, int i) {
    const int corners = polygonCorners(teams);
    const int n = corners + 1;
    Round round;
    for (int k = n / 2 - 1; k >= 1; --k) {
        round.push_back(parallelMatch(i, k, corners));
    }
    if (n == teams) {
        round.push_back(centerMatch(i, n));
    }
    // The drawing starts at the side, but tables by custom start at the center.
    std::ranges::reverse(round);
    return round;
}

int polygonRoundOf(int teams, int team, int opponent) {
    const int corners = polygonCorners(teams);
    if (std::max(team, opponent) > corners) {
        return std::min(team, opponent);
    }
    // (i+k) + (i-k) = 2i, so halve the sum. Adding the odd `corners` makes an odd sum even.
    const int sum = team + opponent;
    return corner((sum % 2 == 0 ? sum : sum + corners) / 2, corners);
}

Match polygonMatch(int teams, int team, int opponent) {
    const int corners = polygonCorners(teams);
    const int i = polygonRoundOf(teams, team, opponent);
    if (std::max(team, opponent) > corners) {
        return centerMatch(i, teams);
    }
    const int k = std::min(corner(team - i, corners), corner(opponent - i, corners));
    return parallelMatch(i, k, corners);
}

Result<Schedule, std::vector<Fault>> polygonSchedule(int teams) {
    std::vector<Round> rounds;
    if (teams >= fewestTeams && teams <= mostTeams) {
        for (int i = 1; i <= polygonCorners(teams); ++i) {
            rounds.push_back(polygonRound(teams, i));
        }
    }
    return Schedule::from(teams, std::move(rounds));
}

} // namespace matchwork
