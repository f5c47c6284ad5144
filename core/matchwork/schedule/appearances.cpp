#include <matchwork/schedule/appearances.h>

#include <algorithm>

namespace matchwork {

std::vector<std::vector<Appearance>> appearancesOf(const Fixtures& fixtures, int firstTeam,
                                                   int lastTeam) {
    std::vector<std::vector<Appearance>> lists(std::max(0, lastTeam - firstTeam + 1));
    const auto add = [&](int team, Appearance appearance) {
        if (team >= firstTeam && team <= lastTeam) {
            std::vector<Appearance>& list = lists[team - firstTeam];
            appearance.isBreak = !list.empty() && list.back().atHome == appearance.atHome;
            list.push_back(appearance);
        }
    };
    for (int round = 1; round <= fixtures.roundCount(); ++round) {
        int index = 0;
        for (const auto [home, away] : fixtures.round(round)) {
            add(home, {round, index, away, true});
            add(away, {round, index, home, false});
            ++index;
        }
    }
    return lists;
}

} // namespace matchwork
