#pragma once

#include <matchwork/base/natural.h>
#include <matchwork/base/random.h>

#include <string>
#include <vector>

namespace matchwork::test {

inline Natural randomNatural(Random& random, int digits) {
    std::string text(1, static_cast<char>('1' + random.below(9)));
    while (std::ssize(text) < digits) {
        text += static_cast<char>('0' + random.below(10));
    }
    return *Natural::fromDecimal(text);
}

inline std::vector<Natural> naturals(const std::vector<int>& numbers) {
    return {numbers.begin(), numbers.end()};
}

/// What a row becomes, as a WinningMove states it.
inline std::vector<Natural> leaving(const Natural& smaller, const Natural& larger) {
    std::vector<Natural> rows{smaller, larger};
    std::erase(rows, Natural());
    return rows;
}

} // namespace matchwork::test
