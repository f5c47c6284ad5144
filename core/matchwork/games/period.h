#pragma once

namespace matchwork {

/// A sequence has this period when value[i + length] equals value[i] for every i from `start` on.
struct Period {
    int start = 0;
    int length = 1;

    bool operator==(const Period&) const = default;
};

} // namespace matchwork
