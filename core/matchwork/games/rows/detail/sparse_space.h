#pragma once

#include <matchwork/base/budget.h>
#include <matchwork/games/rows/octal_rule.h>

#include <array>
#include <cstdint>
#include <vector>

namespace matchwork::detail {

/// Grundy values of an octal game by the sparse-space method.
///
/// Under a well chosen bit mask, almost all rows have a value with an odd number of the mask's
/// bits. Call such values common, and the others rare. The XOR of two common values is rare, so a
/// split gives a common value only if one of its rows is rare, and those few splits are marked
/// first. The other splits are scanned only until the smallest unmarked value is common: none of
/// them could mark it. The mask affects the time taken, never the values.
class SparseSpace {
public:
    using Values = std::vector<std::uint16_t>;

    explicit SparseSpace(const OctalRule& rule);

    /// Appends to `values`, which must hold what earlier calls put there, until there are `count`.
    /// False if the budget ends first or a value does not fit.
    [[nodiscard]] bool extend(Values& values, int count, Budget& budget);

private:
    struct RareRow {
        int length;
        int value;
    };

    /// The value of the row after those in `values`. Adds the work it took to `work`.
    int nextValue(const Values& values, std::uint64_t& work);

    void markUnsplitAndRare(const Values& values);
    void record(int value, Values& values);
    void chooseMask(const Values& values);

    std::array<std::vector<int>, 3> takesLeaving_; ///< By the number of rows that they may leave.
    unsigned mask_ = 0; ///< 0 where no mask helps; then every split is scanned.
    std::vector<RareRow> rareRows_;

    // Indexed by value. The size is a power of two above every value, and so above every XOR of
    // two, plus one entry that is never marked.
    std::vector<int> seenAt_{-1, -1}; ///< The last row with a move to the value.
    std::vector<int> rowsWith_{0, 0}; ///< How many rows have it.
};

} // namespace matchwork::detail
