#include <matchwork/games/detail/move_list.h>
#include <matchwork/games/detail/tabulate.h>
#include <matchwork/games/detail/tail_period.h>
#include <matchwork/games/rows/detail/kayles_census.h>
#include <matchwork/games/rows/detail/row_theory.h>

#include <algorithm>
#include <array>

namespace matchwork::detail {
namespace {

constexpr int workPerSplit = 8;
constexpr int workPerListedMove = 200;

/// All that decides a position's outcome. Rows can be put in and taken out in constant time.
class Tally {
public:
    Tally(const Sequence& grundy, Ending ending) : grundy_(grundy), ending_(ending) {}

    void add(int row) {
        sum_ ^= grundy_.at(row);
        census_.add(row);
    }

    void remove(int row) {
        sum_ ^= grundy_.at(row);
        census_.remove(row);
    }

    bool wins() const { return (sum_ != 0) != (ending_ == Ending::LastLoses && census_.flips()); }

    bool losesWith(int left, int right) {
        add(left);
        add(right);
        const bool loses = !wins();
        remove(left);
        remove(right);
        return loses;
    }

private:
    const Sequence& grundy_;
    Ending ending_;
    int sum_ = 0;
    KaylesCensus census_;
};

/// Lists the winning moves row by row, until the list is full or the budget ends.
///
/// A huge row has too many splits to try. But once the smaller part is past the period's start,
/// moving the cut by one period changes neither part's value. So the cuts are tried through one
/// period only, on a stand-in for the row, and those that win there win in every later period.
class MoveLister {
public:
    MoveLister(const OctalRule& rule, std::optional<Period> period, Budget& budget, int limit)
        : rule_(rule), period_(period), budget_(budget), limit_(limit) {}

    /// `others` holds the other rows. False when there is no need or no budget to go on.
    bool listRow(int index, const Natural& length, int standIn, Tally& others) {
        for (int take = 1; take <= std::min(standIn, rule_.largestTake()); ++take) {
            const int rest = standIn - take;
            if (rule_.allows({take, 0, rest}) && others.losesWith(0, rest) &&
                !list(index, length, take, 0)) {
                return false;
            }
            if (rule_.mayLeave(take, 2) && !listSplits(index, length, take, rest, others)) {
                return false;
            }
        }
        return true;
    }

    /// The moves are complete if the list is full, or else if every row was gone through.
    Solution solution{.wins = true};

private:
    bool listSplits(int index, const Natural& length, int take, int rest, Tally& others) {
        const int lastTried =
            period_ ? std::min(rest / 2, period_->start + period_->length - 1) : rest / 2;
        std::vector<int> recurring;
        for (int left = 1; left <= lastTried; ++left) {
            if (!budget_.spend(workPerSplit)) {
                return false;
            }
            if (others.losesWith(left, rest - left)) {
                if (!list(index, length, take, left)) {
                    return false;
                }
                if (period_ && left >= period_->start) {
                    recurring.push_back(left);
                }
            }
        }
        if (recurring.empty()) {
            return true;
        }
        const Natural longestLeft = (length - take) / 2;
        for (std::uint64_t shift = period_->length;; shift += period_->length) {
            for (const int left : recurring) {
                if (left + shift > longestLeft) {
                    return true;
                }
                if (!list(index, length, take, left + shift)) {
                    return false;
                }
            }
        }
    }

    bool list(int index, const Natural& length, int take, std::uint64_t left) {
        return budget_.spend(workPerListedMove + length.bitLength() / 8) &&
               listMove(solution, limit_, index, take, left, length - (left + take));
    }

    const OctalRule& rule_;
    std::optional<Period> period_;
    Budget& budget_;
    int limit_;
};

} // namespace

std::optional<Period> RowTheory::rowPeriod() const {
    std::optional<Period> period = grundy_.period();
    if (period) {
        // An empty row is no row, and Sibert and Conway's short rows are each like no other.
        const int longestSpecial =
            rules_.ending == Ending::LastLoses ? KaylesCensus::longestSpecial : 0;
        period->start = std::max(period->start, longestSpecial + 1);
    }
    return period;
}

bool RowTheory::wins(std::span<const int> rows) const {
    Tally position(grundy_, rules_.ending);
    for (const int row : rows) {
        position.add(row);
    }
    return position.wins();
}

Budgeted<Solution> RowTheory::solve(std::span<const Natural> rows, Budget& budget, int limit) {
    if (!rows.empty() && !grundy_.reach(*std::ranges::max_element(rows), budget)) {
        return budget.reason();
    }
    // A stand-in is long enough that both parts of every split tried are as in the real row.
    const std::optional<Period> period = rowPeriod();
    const int margin =
        period ? 2 * (period->start + period->length) + rules_.moves.largestTake() : 0;
    std::vector<int> standIns;
    Tally position(grundy_, rules_.ending);
    for (const Natural& row : rows) {
        if (budget.isStopped()) {
            return Unfinished::Cancelled;
        }
        standIns.push_back(grundy_.standInFor(row, margin));
        position.add(standIns.back());
    }
    if (!position.wins()) {
        return Solution{};
    }

    MoveLister lister(rules_.moves, period, budget, limit);
    for (int index = 0; index < std::ssize(rows) && !lister.solution.more; ++index) {
        position.remove(standIns[index]);
        if (!lister.listRow(index, rows[index], standIns[index], position) &&
            !lister.solution.more) {
            return budget.reason();
        }
        position.add(standIns[index]);
    }
    return std::move(lister.solution);
}

Budgeted<Period> RowTheory::outcomePeriod(Budget& budget) {
    if (!grundy_.provePeriod(budget)) {
        return budget.reason();
    }
    // The outcomes have the rows' period, so their smallest one shows within two turns of it.
    const Period known = *rowPeriod();
    const auto outcomes = tabulate<bool>(known.start + 2 * known.length - 1, budget,
                                         [&](int row) { return wins(std::array{row}); });
    if (!outcomes) {
        return outcomes.error();
    }
    const auto smallest = periodOfTail(*outcomes, known.length, budget);
    if (!smallest) {
        return smallest.error();
    }
    return smallest->value();
}

} // namespace matchwork::detail
