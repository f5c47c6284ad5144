#pragma once

#include <matchwork/games/ending.h>
#include <matchwork/games/move_set.h>

namespace matchwork {

/// One pile of sticks, from which two players take in turn.
struct MatchstickRules {
    MoveSet moves;
    Ending ending = Ending::LastLoses;

    bool operator==(const MatchstickRules&) const = default;
};

} // namespace matchwork
