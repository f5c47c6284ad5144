#include <matchwork/games/rows/mirror_strategy.h>

namespace matchwork {

Stretch mirrored(Stretch stretch, const StonePlaces& places) {
    return {places.placeCount() - stretch.first - stretch.count, stretch.count};
}

bool isSymmetric(const StonePlaces& places) {
    for (int left = 0, right = places.placeCount() - 1; left < right; ++left, --right) {
        if (places.hasStone(left) != places.hasStone(right)) {
            return false;
        }
    }
    return true;
}

std::optional<Stretch> mirrorOpening(const StonePlaces& places, const OctalRule& rule) {
    if (!isSymmetric(places)) {
        return std::nullopt;
    }
    for (int count = 2 - places.placeCount() % 2; count <= rule.largestTake(); count += 2) {
        const Stretch middle{(places.placeCount() - count) / 2, count};
        if (places.after(middle, rule)) {
            return middle;
        }
    }
    return std::nullopt;
}

std::optional<Stretch> mirrorReply(const StonePlaces& places, const OctalRule& rule,
                                   Stretch lastMove) {
    const Stretch reply = mirrored(lastMove, places);
    const auto next = places.after(reply, rule);
    return next && isSymmetric(*next) ? std::optional(reply) : std::nullopt;
}

} // namespace matchwork
