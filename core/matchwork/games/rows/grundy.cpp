#include <matchwork/games/detail/tabulate.h>
#include <matchwork/games/rows/detail/sparse_space.h>
#include <matchwork/games/rows/grundy.h>

#include <algorithm>

namespace matchwork {

Budgeted<std::vector<int>> plainGrundyValues(const OctalRule& rule, int largestRow,
                                             Budget& budget) {
    if (largestRow > largestTableSize) {
        return budget.reason();
    }
    std::vector<int> grundy{0};
    // seenAt[v] is the last row with a move to v. Its size stays a power of two above every value,
    // and so above every XOR of two.
    std::vector<int> seenAt{0};
    for (int n = 1; n <= largestRow; ++n) {
        for (int take = 1; take <= std::min(n, rule.largestTake()); ++take) {
            const int rest = n - take;
            if (rule.allows({take, 0, rest})) {
                seenAt[grundy[rest]] = n;
            }
            const int splits = rule.mayLeave(take, 2) ? rest / 2 : 0;
            if (!budget.spend(4 + splits)) {
                return budget.reason();
            }
            for (int left = 1; left <= splits; ++left) {
                seenAt[grundy[left] ^ grundy[rest - left]] = n;
            }
        }
        int value = 0;
        while (value < std::ssize(seenAt) && seenAt[value] == n) {
            ++value;
        }
        if (value == std::ssize(seenAt)) {
            seenAt.resize(2 * seenAt.size());
        }
        grundy.push_back(value);
        budget.report(std::uint64_t{1} * n * n, std::uint64_t{1} * largestRow * largestRow);
    }
    return grundy;
}

Budgeted<std::vector<int>> sparseGrundyValues(const OctalRule& rule, int largestRow,
                                              Budget& budget) {
    if (largestRow > largestTableSize) {
        return budget.reason();
    }
    const int count = std::max(largestRow, 0) + 1;
    std::vector<std::uint16_t> values;
    values.reserve(count);
    detail::SparseSpace method(rule);
    while (std::ssize(values) < count) {
        constexpr int rowsBetweenReports = 4096;
        const auto done = static_cast<int>(values.size());
        if (!method.extend(values, std::min(count, done + rowsBetweenReports), budget)) {
            return budget.reason();
        }
        budget.report(values.size(), count);
    }
    return detail::tabulate<int>(largestRow, budget, [&](int row) { return values[row]; });
}

} // namespace matchwork
