#pragma once

#include <matchwork/games/matchstick_rules.h>

#include <vector>

namespace matchwork {

/// The dynamic-programming table of the matchstick game, known in textbooks as GS: for every pile
/// from 0 up, whether the player to move can force a win.
class WinningTable {
public:
    /// Fills the table for piles of 0 to `largestPile` sticks.
    WinningTable(MatchstickRules rules, int largestPile);

    const MatchstickRules& rules() const { return rules_; }
    int largestPile() const { return static_cast<int>(wins_.size()) - 1; }

    /// Throws std::out_of_range for a pile outside the table.
    bool wins(int pile) const { return wins_.at(pile); }

    /// The whole table, indexed by pile.
    const std::vector<bool>& outcomes() const { return wins_; }

    /// Every move that leaves the opponent a losing pile, ascending.
    std::vector<int> winningMoves(int pile) const;

private:
    MatchstickRules rules_;
    std::vector<bool> wins_;
};

} // namespace matchwork
