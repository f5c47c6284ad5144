#pragma once

#include <matchwork/base/result.h>

#include <span>
#include <vector>

namespace matchwork {

enum class MoveSetError { Empty, NotPositive, TooLarge };

/// The numbers of sticks that one move may take: never empty, ascending, each once.
class MoveSet {
public:
    static constexpr int largestAllowed = 10'000;

    /// Take 1, 2 or 3.
    MoveSet() = default;

    /// The order of `takes` and repeats among them do not matter.
    static Result<MoveSet, MoveSetError> from(std::vector<int> takes);

    std::span<const int> all() const { return takes_; }

    /// The moves that a pile of this size allows.
    std::span<const int> legalAt(int pile) const;

    int smallest() const { return takes_.front(); }
    int largest() const { return takes_.back(); }
    bool contains(int take) const;

    /// Whether the moves are 1, 2, ... up to the largest, without a gap.
    bool isOneToK() const { return largest() == static_cast<int>(takes_.size()); }

    bool operator==(const MoveSet&) const = default;

private:
    std::vector<int> takes_{1, 2, 3};
};

} // namespace matchwork
