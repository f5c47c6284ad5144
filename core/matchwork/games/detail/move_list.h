#pragma once

#include <matchwork/games/solution.h>

#include <iterator>
#include <utility>

namespace matchwork::detail {

/// Appends the move that leaves rows `smaller` and `larger`, either of which may be empty. If the
/// list is full, it notes that there are more and returns false.
inline bool listMove(Solution& solution, int limit, int row, Natural take, Natural smaller,
                     Natural larger) {
    if (std::ssize(solution.moves) >= limit) {
        solution.more = true;
        return false;
    }
    WinningMove move{.row = row, .take = std::move(take)};
    if (smaller != 0) {
        move.leaves.push_back(std::move(smaller));
    }
    if (larger != 0) {
        move.leaves.push_back(std::move(larger));
    }
    solution.moves.push_back(std::move(move));
    return true;
}

} // namespace matchwork::detail
