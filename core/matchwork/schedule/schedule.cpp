#include <matchwork/schedule/schedule.h>

#include <utility>

namespace matchwork {

Schedule::Schedule(int teams, std::vector<Round> rounds)
    : teams_(teams), rounds_(std::move(rounds)) {}

Result<Schedule, std::vector<Fault>> Schedule::from(int teams, std::vector<Round> rounds) {
    if (std::vector<Fault> faults = findFaults(teams, rounds); !faults.empty()) {
        return faults;
    }
    return Schedule(teams, std::move(rounds));
}

int Schedule::matchCount() const {
    int count = 0;
    for (const Round& matches : rounds_) {
        count += static_cast<int>(matches.size());
    }
    return count;
}

std::vector<int> Schedule::resting(int number) const {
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
