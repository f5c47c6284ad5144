#include <matchwork/schedule/detail/misra_gries.h>

#include <algorithm>

namespace matchwork::detail {
namespace {

/// A match at the hub of a fan. Its color is free at the team of the blade before.
struct Blade {
    int team = 0;
    int color = 0;
};

/// Passes each color of the fan to the blade before, up to the first blade where `color` is free.
/// That blade then takes `color`, which must be free at the hub.
void rotate(EdgeColoring& coloring, int hub, const std::vector<Blade>& fan, int color) {
    std::size_t at = 0;
    for (; !coloring.isFree(fan[at].team, color); ++at) {
        coloring.erase(hub, fan[at + 1].color);
        coloring.paint(hub, fan[at].team, fan[at + 1].color);
    }
    coloring.paint(hub, fan[at].team, color);
}

void colorMatch(EdgeColoring& coloring, int hub, int opponent) {
    std::vector<Blade> fan{{opponent}};
    while (true) {
        if (const auto color = coloring.freeAtBoth(hub, fan.back().team)) {
            rotate(coloring, hub, fan, *color);
            return;
        }
        const int wanted = coloring.freeAt(fan.back().team);
        const auto holder = std::ranges::find(fan.begin() + 1, fan.end(), wanted, &Blade::color);
        if (holder != fan.end()) {
            // Two blades lack `wanted`. The chain from the hub can end at only one of them.
            const int spare = coloring.freeAt(hub);
            coloring.swapChain(hub, wanted, spare);
            holder->color = spare;
            rotate(coloring, hub, fan, wanted);
            return;
        }
        fan.push_back({coloring.opponent(hub, wanted), wanted});
    }
}

} // namespace

bool finishWithExtraColor(const OpenMatches& open, EdgeColoring& coloring, const Budget& budget) {
    constexpr int teamsInAMoment = 200;
    coloring.addColor();
    for (int team = 1; team <= open.teamCount(); ++team) {
        if (open.teamCount() > teamsInAMoment && budget.isStopped()) {
            return false;
        }
        std::vector<bool> isColored(open.teamCount() + 1);
        for (int color = 0; color < coloring.colorCount(); ++color) {
            isColored[coloring.opponent(team, color)] = true;
        }
        for (const int opponent : open.opponents(team)) {
            if (isColored[opponent]) {
                continue;
            }
            // Most matches need no fan, and so no memory for one.
            if (const auto color = coloring.freeAtBoth(team, opponent)) {
                coloring.paint(team, opponent, *color);
            } else {
                colorMatch(coloring, team, opponent);
            }
        }
    }
    return true;
}

} // namespace matchwork::detail
