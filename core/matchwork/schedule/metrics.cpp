#include <matchwork/schedule/metrics.h>

namespace matchwork {

int fewestRounds(int teams) {
    return teams % 2 == 0 ? teams - 1 : teams;
}

int fewestBreaks(int teams) {
    return teams % 2 == 0 ? teams - 2 : 0;
}

int countBreaks(const Schedule& schedule) {
    enum class Venue { None, Home, Away };
    std::vector<Venue> previous(schedule.teamCount() + 1, Venue::None);
    int breaks = 0;
    const auto play = [&](int team, Venue venue) {
        breaks += previous[team] == venue ? 1 : 0;
        previous[team] = venue;
    };
    for (const Round& round : schedule.rounds()) {
        for (const Match& match : round) {
            play(match.home, Venue::Home);
            play(match.away, Venue::Away);
        }
    }
    return breaks;
}

std::vector<int> homeMatches(const Schedule& schedule) {
    std::vector<int> counts(schedule.teamCount());
    for (const Round& round : schedule.rounds()) {
        for (const Match& match : round) {
            ++counts[match.home - 1];
        }
    }
    return counts;
}

} // namespace matchwork
