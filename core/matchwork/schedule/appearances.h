#pragma once

#include <matchwork/schedule/fixtures.h>

#include <vector>

namespace matchwork {

/// A match as one of its teams sees it.
struct Appearance {
    int round = 0;
    int index = 0; ///< The match's place in its round, from 0.
    int opponent = 0;
    bool atHome = false;
    bool isBreak = false; ///< The team's match before this one had the same venue.

    bool operator==(const Appearance&) const = default;
};

/// The matches of each team from `firstTeam` to `lastTeam`, in the order they are played.
std::vector<std::vector<Appearance>> appearancesOf(const Fixtures& fixtures, int firstTeam,
                                                   int lastTeam);

} // namespace matchwork
