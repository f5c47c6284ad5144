#include <matchwork/games/winning_table.h>

#include <algorithm>
#include <utility>

namespace matchwork {

WinningTable::WinningTable(MatchstickRules rules, int largestPile)
    // A pile too small for any move means that the opponent moved last. Those cells keep this
    // first value; the loop decides all the others.
    : rules_(std::move(rules)),
      wins_(std::max(largestPile, 0) + std::size_t{1}, rules_.ending == Ending::LastLoses) {
    for (int i = rules_.moves.smallest(); i <= largestPile; ++i) {
        const bool allYes =
            std::ranges::all_of(rules_.moves.legalAt(i), [&](int take) { return wins(i - take); });
        wins_[i] = !allYes;
    }
}

std::vector<int> WinningTable::winningMoves(int pile) const {
    std::vector<int> winning;
    for (const int take : rules_.moves.legalAt(pile)) {
        if (!wins(pile - take)) {
            winning.push_back(take);
        }
    }
    return winning;
}

} // namespace matchwork
