#include <matchwork/games/matchstick_period.h>

#include <algorithm>

namespace matchwork {

std::optional<Period> provedPeriod(const WinningTable& table) {
    const std::vector<bool>& cells = table.outcomes();
    const int run = table.rules().moves.largest();
    if (table.largestPile() < run) {
        return std::nullopt;
    }

    // If any run has repeated, the last one has. Its nearest twin gives the smallest period.
    const auto last = cells.rbegin();
    const auto twin = std::search(last + 1, cells.rend(), last, last + run);
    if (twin == cells.rend()) {
        return std::nullopt;
    }
    const auto length = static_cast<int>(twin - last);
    const auto firstDifference = std::mismatch(twin, cells.rend(), last).first;
    return Period{.start = static_cast<int>(cells.rend() - firstDifference), .length = length};
}

} // namespace matchwork
