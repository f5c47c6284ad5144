#pragma once

#include <matchwork/base/result.h>
#include <matchwork/games/matchstick_rules.h>

#include <optional>
#include <vector>

namespace matchwork {

enum class MoveError { GameOver, NotInRules, TooFewSticks };

/// A game as the list of its moves. Move 0 is the starter's, and the players alternate.
class MatchstickGame {
public:
    MatchstickGame(MatchstickRules rules, int pile);

    const MatchstickRules& rules() const { return rules_; }
    int moveCount() const { return static_cast<int>(piles_.size()) - 1; }

    /// The sticks left after the first `moves` moves.
    int pileAfter(int moves) const { return piles_.at(moves); }
    int pile() const { return piles_.back(); }
    int takenBy(int move) const { return pileAfter(move) - pileAfter(move + 1); }

    bool isOver() const { return pile() < rules_.moves.smallest(); }

    /// 0 for the starter, 1 for the other player, nothing while the game goes on.
    std::optional<int> winner() const;

    /// This game with one more move.
    Result<MatchstickGame, MoveError> after(int take) const;

    /// This game as it stood after the first `moves` moves.
    MatchstickGame upTo(int moves) const;

private:
    MatchstickRules rules_;
    std::vector<int> piles_;
};

} // namespace matchwork
