#include <matchwork/games/running_time.h>

#include <algorithm>

namespace matchwork {
namespace {

constexpr std::uint64_t startCells = 3;
constexpr std::uint64_t startSteps = 4;
constexpr std::uint64_t comparisonsPerPass = 3;
constexpr std::uint64_t assignmentsPerPass = 2;
constexpr std::uint64_t passesBetweenChecks = 1 << 18;

} // namespace

Natural textbookSteps(const Natural& x) {
    const Natural passes = x > startCells ? x - startCells : 0;
    return passes * (comparisonsPerPass + assignmentsPerPass) + startSteps;
}

Budgeted<LoopRun> runTextbookLoop(std::uint64_t x, Budget& budget) {
    // GS[i-2], GS[i-1] and GS[i], for i = 3.
    bool older = false;
    bool old = true;
    bool newest = true;
    std::uint64_t steps = startSteps;

    // A compiler must make every write to a volatile, so it cannot skip or merge passes.
    [[maybe_unused]] volatile bool written = false;

    for (std::uint64_t i = startCells; i < x;) {
        const std::uint64_t passes = std::min(x - i, passesBetweenChecks);
        if (!budget.spend(passes)) {
            return budget.reason();
        }
        for (const std::uint64_t pause = i + passes; i < pause; ++i) {
            const bool allYes = older && old && newest;
            steps += comparisonsPerPass;
            older = old;
            old = newest;
            newest = !allYes;
            written = newest;
            steps += assignmentsPerPass;
        }
        budget.report(i, x);
    }
    budget.report(x, x);
    // Below 3, only one stick loses. With none, the opponent took the last.
    return LoopRun{.wins = x < startCells ? x != 1 : newest, .steps = steps};
}

} // namespace matchwork
