#pragma once

#include <matchwork/games/ending.h>
#include <matchwork/games/rows/octal_rule.h>

namespace matchwork {

/// Rows of stones, from which two players take adjacent ones in turn.
struct RowRules {
    OctalRule moves;
    Ending ending = Ending::LastWins;

    bool operator==(const RowRules&) const = default;
};

} // namespace matchwork
