#pragma once

#include "app/cli/games/rules.h"

#include <vector>

/// A table on standard output. Both forms are written piece by piece, since it may have millions of
/// cells.
namespace matchwork::app {

/// Indexed by size, from 0.
struct GameTable {
    std::vector<bool> wins;
    std::vector<int> grundy; ///< Empty when last loses.
};

void printTableText(const Rules& rules, const GameTable& table);
void printTableJson(const GameTable& table);

} // namespace matchwork::app
