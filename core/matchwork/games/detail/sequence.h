#pragma once

#include <matchwork/base/budget.h>
#include <matchwork/base/natural.h>
#include <matchwork/games/detail/tabulate.h>
#include <matchwork/games/period.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace matchwork::detail {

/// The values of a game for sizes 0, 1, 2, ..., computed only as far as they are needed and only
/// until their period is proved. Interrupted work is kept, and a later call goes on from there.
class Sequence {
public:
    using Values = std::vector<std::uint16_t>;

    virtual ~Sequence() = default;

    /// Makes the values up to `size` known, by computing them or by proving the period. False if
    /// the budget ends first.
    [[nodiscard]] bool reach(const Natural& size, Budget& budget);

    /// The smallest period, and the first size from which it holds.
    Budgeted<Period> provePeriod(Budget& budget);

    /// The period, if the work so far has proved it.
    const std::optional<Period>& period() const { return period_; }

    /// Sizes below this have been reached, whether or not there is a period.
    int computedCount() const { return static_cast<int>(values_.size()); }

    /// The value of a size that has been reached.
    int at(int size) const {
        return values_[size < computedCount()
                           ? size
                           : period_->start + (size - period_->start) % period_->length];
    }

    /// The values from 0 to `largest`.
    template <typename Cell>
    Budgeted<std::vector<Cell>> table(int largest, Budget& budget) {
        if (largest > largestTableSize || !reach(std::max(largest, 0), budget)) {
            return budget.reason();
        }
        return tabulate<Cell>(largest, budget, [&](int i) { return static_cast<Cell>(at(i)); });
    }

    /// For a size that has been reached, one that fits an int and has the same value, as have the
    /// `margin` sizes below each of them.
    int standInFor(const Natural& size, int margin) const;

protected:
    /// Appends values until there are at least `count`. False if the budget ends first.
    virtual bool extend(Values& values, int count, Budget& budget) = 0;

    /// The period, if these values prove it.
    virtual Budgeted<std::optional<Period>> periodProvedBy(const Values& values,
                                                           const Budget& budget) const = 0;

private:
    Values values_;
    std::optional<Period> period_;
    int nextProofAt_ = 64;
};

} // namespace matchwork::detail
