#include "tests/bench/report.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>

namespace matchwork::bench {
namespace {

int missed = 0;

void printFigure(const std::string& what, double value, const char* unit) {
    std::printf("  %-66s %12.*f %-3s", what.c_str(), value < 100 ? 2 : 0, value, unit);
}

void judge(bool met, const char* relation, double limit) {
    missed += met ? 0 : 1;
    std::printf("  %s %.*f: %s\n", relation, limit == std::floor(limit) ? 0 : 1, limit,
                met ? "met" : "MISSED");
    std::fflush(stdout);
}

} // namespace

double millisecondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double bestMillisecondsOf(int runs, const std::function<void()>& work) {
    double best = millisecondsFor(work);
    for (int run = 1; run < runs; ++run) {
        best = std::min(best, millisecondsFor(work));
    }
    return best;
}

void heading(const char* text) {
    std::printf("\n%s\n", text);
}

void note(const std::string& what, double value, const char* unit) {
    printFigure(what, value, unit);
    std::printf("\n");
}

void atMost(const std::string& what, double value, double limit, const char* unit) {
    printFigure(what, value, unit);
    judge(value <= limit, "at most", limit);
}

void atLeast(const std::string& what, double value, double limit, const char* unit) {
    printFigure(what, value, unit);
    judge(value >= limit, "at least", limit);
}

int missedTargets() {
    return missed;
}

} // namespace matchwork::bench
