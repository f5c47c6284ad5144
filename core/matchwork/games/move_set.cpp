#include <matchwork/games/move_set.h>

#include <algorithm>

namespace matchwork {

Result<MoveSet, MoveSetError> MoveSet::from(std::vector<int> takes) {
    std::ranges::sort(takes);
    takes.erase(std::unique(takes.begin(), takes.end()), takes.end());
    if (takes.empty()) {
        return MoveSetError::Empty;
    }
    if (takes.front() < 1) {
        return MoveSetError::NotPositive;
    }
    if (takes.back() > largestAllowed) {
        return MoveSetError::TooLarge;
    }
    MoveSet moves;
    moves.takes_ = std::move(takes);
    return moves;
}

std::span<const int> MoveSet::legalAt(int pile) const {
    return {takes_.begin(), std::ranges::upper_bound(takes_, pile)};
}

bool MoveSet::contains(int take) const {
    return std::ranges::binary_search(takes_, take);
}

} // namespace matchwork
