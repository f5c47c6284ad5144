#include <matchwork/schedule/fixtures.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace matchwork {

Fixtures::Fixtures(int teams, std::vector<Round> rounds, int legs)
    : teams_(teams), legs_(legs), rounds_(std::move(rounds)) {
    if (teams < 0 || legs < 1) {
        throw std::invalid_argument("Fixtures need a number of teams and at least one leg.");
    }
    for (const Round& matches : rounds_) {
        for (const auto [home, away] : matches) {
            if (std::min(home, away) < 1 || std::max(home, away) > teams) {
                throw std::invalid_argument("A match names a team that is not in the fixtures.");
            }
        }
    }
}

int Fixtures::matchCount() const {
    int count = 0;
    for (const Round& matches : rounds_) {
        count += static_cast<int>(matches.size());
    }
    return count;
}

std::vector<int> Fixtures::resting(int number) const {
    std::vector<bool> plays(teams_ + 1);
    for (const Match& match : round(number)) {
        plays[match.home] = true;
        plays[match.away] = true;
    }
    std::vector<int> teams;
    for (int team = 1; team <= teams_; ++team) {
        if (!plays[team]) {
            teams.push_back(team);
        }
    }
    return teams;
}

} // namespace matchwork
