#pragma once

#include <vector>

namespace matchwork {

/// Teams are numbered from 1, as are rounds.
struct Match {
    int home = 0;
    int away = 0;

    bool involves(int team) const { return home == team || away == team; }
    bool operator==(const Match&) const = default;
};

/// The matches played at the same time. A team without one rests.
using Round = std::vector<Match>;

} // namespace matchwork
