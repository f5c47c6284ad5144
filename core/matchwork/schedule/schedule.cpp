#include <matchwork/schedule/schedule.h>

#include <utility>

namespace matchwork {

Schedule::Schedule(int teams, std::vector<Round> rounds, int legs)
    : Fixtures(teams, std::move(rounds), legs) {}

Result<Schedule, std::vector<Fault>> Schedule::from(int teams, std::vector<Round> rounds,
                                                    int legs) {
    if (std::vector<Fault> faults = findFaults(teams, rounds, legs); !faults.empty()) {
        return faults;
    }
    return Schedule(teams, std::move(rounds), legs);
}

} // namespace matchwork
