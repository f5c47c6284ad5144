#pragma once

#include <matchwork/games/matchstick_rules.h>

#include <vector>

namespace matchwork::test {

inline MatchstickRules rulesOf(std::vector<int> takes, Ending ending) {
    return {*MoveSet::from(std::move(takes)), ending};
}

/// Every set of moves within 1..largest, under both endings.
inline std::vector<MatchstickRules> allRulesWithin(int largest) {
    std::vector<MatchstickRules> all;
    for (int bits = 1; bits < 1 << largest; ++bits) {
        std::vector<int> takes;
        for (int take = 1; take <= largest; ++take) {
            if ((bits >> (take - 1) & 1) != 0) {
                takes.push_back(take);
            }
        }
        all.push_back(rulesOf(takes, Ending::LastWins));
        all.push_back(rulesOf(takes, Ending::LastLoses));
    }
    return all;
}

/// Searches the game tree and remembers nothing, so it shares no idea with the table.
inline bool naiveWins(const MatchstickRules& rules, int pile) {
    bool canMove = false;
    for (const int take : rules.moves.all()) {
        if (take <= pile) {
            canMove = true;
            if (!naiveWins(rules, pile - take)) {
                return true;
            }
        }
    }
    return !canMove && rules.ending == Ending::LastLoses;
}

} // namespace matchwork::test
