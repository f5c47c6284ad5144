#pragma once

#include <cstdint>
#include <random>

namespace matchwork {

/// Random numbers that are the same for the same seed on every machine. The standard fixes what
/// its engines produce but not what its distributions do, so those are not used.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// One of 0 .. count-1, each equally likely. `count` must be positive.
    int below(int count);

private:
    std::mt19937_64 engine_;
};

} // namespace matchwork
