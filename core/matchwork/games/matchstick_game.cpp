#include <matchwork/games/matchstick_game.h>

#include <algorithm>
#include <utility>

namespace matchwork {

MatchstickGame::MatchstickGame(MatchstickRules rules, int pile)
    : rules_(std::move(rules)), piles_{std::max(pile, 0)} {}

std::optional<int> MatchstickGame::winner() const {
    if (!isOver()) {
        return std::nullopt;
    }
    const int toMove = moveCount() % 2;
    return rules_.ending == Ending::LastLoses ? toMove : 1 - toMove;
}

Result<MatchstickGame, MoveError> MatchstickGame::after(int take) const {
    if (isOver()) {
        return MoveError::GameOver;
    }
    if (!rules_.moves.contains(take)) {
        return MoveError::NotInRules;
    }
    if (take > pile()) {
        return MoveError::TooFewSticks;
    }
    MatchstickGame next = *this;
    next.piles_.push_back(pile() - take);
    return next;
}

MatchstickGame MatchstickGame::upTo(int moves) const {
    MatchstickGame earlier = *this;
    earlier.piles_.resize(std::clamp(moves, 0, moveCount()) + 1);
    return earlier;
}

} // namespace matchwork
