#pragma once

#include <matchwork/base/natural.h>

#include <vector>

namespace matchwork {

/// A move that leaves the opponent a losing position.
struct WinningMove {
    int row = 0; ///< Index into the rows that were asked about, from 0. A pile is row 0.
    Natural take;
    std::vector<Natural> leaves; ///< What the row becomes: ascending, without empty rows.

    bool operator==(const WinningMove&) const = default;
};

/// The answer for one position of any game.
struct Solution {
    /// How many moves a solver lists unless it is given another limit.
    static constexpr int defaultLimit = 100;

    /// Whether the player to move can force a win. When last loses, that includes a position
    /// without any legal move, so a position can win and yet have no winning move.
    bool wins = false;

    /// The first winning moves, up to the limit, ordered by row, then take, then the smaller row
    /// left. A move and its mirror image within the row count as one.
    std::vector<WinningMove> moves;

    /// Whether there are winning moves beyond the limit.
    bool more = false;

    bool operator==(const Solution&) const = default;
};

} // namespace matchwork
