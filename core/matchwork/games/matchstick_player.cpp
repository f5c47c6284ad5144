#include <matchwork/games/matchstick_player.h>

#include <utility>

namespace matchwork {

MatchstickPlayer::MatchstickPlayer(WinningTable table) : table_(std::move(table)) {
    // The same dynamic programming as the table's: a pile's answer needs only smaller piles.
    for (int pile = 0; pile <= table_.largestPile(); ++pile) {
        const std::optional<int> take = perfectMove(pile);
        movesLeft_.push_back(take ? movesLeft(pile - *take) + 1 : 0);
    }
}

std::optional<int> MatchstickPlayer::perfectMove(int pile) const {
    const bool winning = table_.wins(pile);
    std::optional<int> best;
    int bestLength = 0;
    for (const int take : table_.rules().moves.legalAt(pile)) {
        if (winning && table_.wins(pile - take)) {
            continue;
        }
        const int length = movesLeft(pile - take);
        if (!best || (winning ? length < bestLength : length > bestLength)) {
            best = take;
            bestLength = length;
        }
    }
    return best;
}

std::optional<int> MatchstickPlayer::easyMove(int pile, Random& random) const {
    if (movesLeft(pile) <= 2) {
        return perfectMove(pile);
    }
    const std::span<const int> legal = table_.rules().moves.legalAt(pile);
    return legal[random.below(static_cast<int>(legal.size()))];
}

} // namespace matchwork
