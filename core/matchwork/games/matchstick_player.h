#pragma once

#include <matchwork/base/random.h>
#include <matchwork/games/winning_table.h>

#include <optional>
#include <vector>

namespace matchwork {

/// Chooses moves for piles within its table. It gives no move where the game is over.
class MatchstickPlayer {
public:
    explicit MatchstickPlayer(WinningTable table);

    const WinningTable& table() const { return table_; }

    /// From a winning pile, the fastest win. From a losing pile, the move that makes the game last
    /// longest, which gives the opponent the most chances to slip. Ties go to the smaller move.
    std::optional<int> perfectMove(int pile) const;

    /// A random move, until the end is within two moves and even a beginner would see it.
    std::optional<int> easyMove(int pile, Random& random) const;

    /// How many more moves the game lasts when both sides make perfect moves.
    int movesLeft(int pile) const { return movesLeft_.at(pile); }

private:
    WinningTable table_;
    std::vector<int> movesLeft_;
};

} // namespace matchwork
