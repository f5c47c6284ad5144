#pragma once

#include "tests/core/numbers.h"

#include <matchwork/games/rows/row_rules.h>
#include <matchwork/games/solution.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace matchwork::test {

inline RowRules rowRules(std::string_view code, Ending ending = Ending::LastWins) {
    return {*OctalRule::parse(code), ending};
}

/// Every code of up to three digits.
inline std::vector<std::string> allShortCodes() {
    std::vector<std::string> codes;
    for (int number = 1; number < 8 * 8 * 8; ++number) {
        const auto digit = [&](int shift) {
            return static_cast<char>('0' + (number >> shift & 7));
        };
        codes.push_back({'0', '.', digit(6), digit(3), digit(0)});
    }
    return codes;
}

/// Every position of up to `stones` stones, its rows in ascending order.
inline std::vector<std::vector<int>> allPositionsWithin(int stones, int longestRow = 1000) {
    std::vector<std::vector<int>> all{{}};
    for (int last = 1; last <= std::min(stones, longestRow); ++last) {
        for (std::vector<int>& rows : allPositionsWithin(stones - last, last)) {
            rows.push_back(last);
            all.push_back(std::move(rows));
        }
    }
    return all;
}

/// Searches the game tree of whole positions. It remembers them, but knows nothing of Grundy
/// values, simplifies nothing, and reads the digits of the code for itself.
class NaiveRows {
public:
    explicit NaiveRows(const RowRules& rules)
        : digits_(rules.moves.code().substr(2)), ending_(rules.ending) {}

    bool wins(std::vector<int> rows) {
        std::erase(rows, 0);
        std::ranges::sort(rows);
        if (const auto known = known_.find(rows); known != known_.end()) {
            return known->second;
        }
        return known_[rows] = solve(rows).wins;
    }

    Solution solve(const std::vector<int>& rows) {
        Solution solution;
        bool canMove = false;
        for (int row = 0; row < std::ssize(rows); ++row) {
            for (int take = 1; take <= std::ssize(digits_); ++take) {
                for (int left = 0, right = rows[row] - take; left <= right; ++left, --right) {
                    const int bit = left > 0 ? 4 : right > 0 ? 2 : 1;
                    if (((digits_[take - 1] - '0') & bit) == 0) {
                        continue;
                    }
                    canMove = true;
                    std::vector<int> next = rows;
                    next[row] = left;
                    next.push_back(right);
                    if (!wins(std::move(next))) {
                        solution.moves.push_back({row, Natural(take), leaving(left, right)});
                    }
                }
            }
        }
        solution.wins = canMove ? !solution.moves.empty() : ending_ == Ending::LastLoses;
        return solution;
    }

private:
    std::string digits_;
    Ending ending_;
    std::map<std::vector<int>, bool> known_;
};

} // namespace matchwork::test
