#include <matchwork/games/matchstick_period.h>
#include <matchwork/trace/table_trace.h>

#include <algorithm>
#include <array>
#include <utility>

namespace matchwork {
namespace {

using enum TableFrame::Line;

constexpr int startStep = 1;
constexpr int stepsPerCell = 3;
constexpr std::array closingLines{Done, Repeat, Fold, Rule};

} // namespace

TableTrace::TableTrace(MatchstickRules rules, int largestPile)
    : table_(std::move(rules), largestPile), period_(provedPeriod(table_)) {}

int TableTrace::startCells() const {
    return std::min(table_.rules().moves.smallest(), table_.largestPile() + 1);
}

int TableTrace::stepDeciding(int cell) const {
    return startStep + stepsPerCell * std::max(0, cell - startCells() + 1);
}

int TableTrace::size() const {
    const int closingSteps = period_ ? static_cast<int>(closingLines.size()) : 1;
    return stepDeciding(table_.largestPile()) + 1 + closingSteps;
}

TableFrame TableTrace::frameAt(int step) const {
    step = std::clamp(step, 0, size() - 1);
    if (step < startStep) {
        return {Empty, 0, 0};
    }
    if (step == startStep) {
        return {Start, startCells() - 1, startCells()};
    }
    const int last = table_.largestPile();
    if (step > stepDeciding(last)) {
        return {closingLines.at(step - stepDeciding(last) - 1), last, last + 1};
    }

    const int inLoop = step - startStep - 1;
    const int cell = startCells() + inLoop / stepsPerCell;
    switch (inLoop % stepsPerCell) {
    case 0:
        return {Ask, cell, cell};
    case 1:
        return {Look, cell, cell};
    default:
        return {table_.wins(cell) ? SetYes : SetNo, cell, cell + 1};
    }
}

} // namespace matchwork
