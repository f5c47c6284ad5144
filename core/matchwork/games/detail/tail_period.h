#pragma once

#include <matchwork/base/budget.h>
#include <matchwork/games/period.h>

#include <optional>
#include <vector>

namespace matchwork::detail {

/// Looks for the nearest earlier copy of the last `run` cells. If there is one, the result is the
/// distance to it, with the first cell from which the table repeats at that distance. Every proof
/// of a period comes down to this, and they differ only in the length of the run.
///
/// It is the search of Knuth, Morris and Pratt, from the end backward, and takes linear time. That
/// is little beside computing the cells, so it can be stopped but is not counted as work.
template <typename Cells>
Budgeted<std::optional<Period>> periodOfTail(const Cells& cells, int run, const Budget& budget) {
    const auto size = static_cast<int>(cells.size());
    const auto fromEnd = [&](int back) { return cells[size - 1 - back]; };

    // fallback[k]: after k matching cells and a mismatch, how many still match at a later place.
    std::vector<int> fallback{0, 0};
    fallback.reserve(run + 1);
    int matched = 0;
    int back = 1;
    for (; back < size && matched < run; ++back) {
        if (budget.isStopped()) {
            return Unfinished::Cancelled;
        }
        while (matched > 0 && fromEnd(back) != fromEnd(matched)) {
            matched = fallback[matched];
        }
        if (fromEnd(back) == fromEnd(matched)) {
            ++matched;
        }
        if (back < run) {
            fallback.push_back(matched);
        }
    }
    if (matched < run) {
        return std::optional<Period>();
    }

    const int length = back - run;
    while (back < size && fromEnd(back) == fromEnd(back - length)) {
        ++back;
    }
    return std::optional(Period{.start = size - back, .length = length});
}

} // namespace matchwork::detail
