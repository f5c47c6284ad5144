#pragma once

#include <matchwork/games/rows/detail/grundy_sequence.h>
#include <matchwork/games/rows/row_rules.h>
#include <matchwork/games/solution.h>

#include <optional>
#include <span>

namespace matchwork::detail {

/// The games whose outcomes follow from Grundy values: any rule when last wins, and Kayles when
/// last loses. For other rules only grundy() may be used.
class RowTheory {
public:
    explicit RowTheory(const RowRules& rules) : rules_(rules), grundy_(rules.moves) {}

    static bool covers(const RowRules& rules) {
        return rules.ending == Ending::LastWins || rules.moves == OctalRule::kayles();
    }

    Sequence& grundy() { return grundy_; }

    /// The outcome of a position whose rows grundy() has reached.
    bool wins(std::span<const int> rows) const;

    Budgeted<Solution> solve(std::span<const Natural> rows, Budget& budget, int limit);

    /// The smallest period of the outcomes of single rows.
    Budgeted<Period> outcomePeriod(Budget& budget);

private:
    /// Once the Grundy period is proved: from its start on, making a row longer by its length
    /// changes the outcome of no position.
    std::optional<Period> rowPeriod() const;

    RowRules rules_;
    GrundySequence grundy_;
};

} // namespace matchwork::detail
