#include <matchwork/base/budget.h>

#include <algorithm>

namespace matchwork {
namespace {

double shareOf(std::uint64_t part, std::uint64_t whole) {
    return part >= whole ? 1.0 : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

double Budget::progress() const {
    return std::max(reported_.load(std::memory_order_relaxed), shareOf(spent(), cap_));
}

void Budget::report(std::uint64_t done, std::uint64_t total) {
    reported_.store(shareOf(done, total), std::memory_order_relaxed);
}

} // namespace matchwork
