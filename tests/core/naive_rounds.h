#pragma once

#include <matchwork/base/random.h>
#include <matchwork/schedule/match.h>
#include <matchwork/schedule/validator.h>

#include <algorithm>
#include <utility>
#include <vector>

/// Started tournaments, and how long their rest takes by plain trial.
namespace matchwork::test {

inline std::vector<Match> unplayed(int teams, const std::vector<Round>& given) {
    std::vector<Match> matches;
    for (const Fault& fault : findFaults(teams, given)) {
        matches.push_back({fault.team, fault.opponent});
    }
    return matches;
}

/// `busy` has a bit for each team that plays in a round.
inline bool fitInto(std::vector<unsigned>& busy, const std::vector<Match>& matches,
                    std::size_t done = 0) {
    if (done == matches.size()) {
        return true;
    }
    const unsigned both = 1U << matches[done].home | 1U << matches[done].away;
    for (unsigned& round : busy) {
        if ((round & both) == 0) {
            round ^= both;
            if (fitInto(busy, matches, done + 1)) {
                return true;
            }
            round ^= both;
            if (round == 0) {
                break;
            }
        }
    }
    return false;
}

inline int naiveRoundsNeeded(const std::vector<Match>& matches) {
    std::vector<unsigned> busy;
    while (!fitInto(busy, matches)) {
        busy.push_back(0);
    }
    return static_cast<int>(busy.size());
}

/// Rounds paired off at random, each the fullest of `tries` attempts.
inline std::vector<Round> randomStart(int teams, int rounds, int tries, Random& random) {
    std::vector<Round> given;
    while (std::ssize(given) < rounds) {
        std::vector<Match> matches = unplayed(teams, given);
        Round fullest;
        for (int attempt = 0; attempt < tries && std::ssize(fullest) < teams / 2; ++attempt) {
            Round round;
            std::vector<bool> plays(teams + 1);
            for (int left = static_cast<int>(matches.size()); left > 0; --left) {
                std::swap(matches[left - 1], matches[random.below(left)]);
                const Match match = matches[left - 1];
                if (!plays[match.home] && !plays[match.away]) {
                    plays[match.home] = true;
                    plays[match.away] = true;
                    round.push_back(random.below(2) == 0 ? match : Match{match.away, match.home});
                }
            }
            if (round.size() > fullest.size()) {
                fullest = round;
            }
        }
        given.push_back(fullest);
    }
    return given;
}

} // namespace matchwork::test
