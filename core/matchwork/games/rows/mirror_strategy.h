#pragma once

#include <matchwork/games/rows/stone_places.h>

#include <optional>

namespace matchwork {

// The mirror strategy: cut the row in the middle, then answer each move with its mirror image. The
// player who follows it always has a reply and so moves last. That wins when last wins, and loses
// when last loses. The axis is the middle of all the places.

/// The same stretch on the other side of the axis.
Stretch mirrored(Stretch stretch, const StonePlaces& places);

bool isSymmetric(const StonePlaces& places);

/// The smallest legal move that is centered on the axis: in Kayles, the middle stone or the middle
/// two. Nothing if there is none, or if the position is not symmetric.
std::optional<Stretch> mirrorOpening(const StonePlaces& places, const OctalRule& rule);

/// The mirror image of the opponent's `lastMove`, which led to `places`. Nothing unless that is
/// legal and leaves a symmetric position.
std::optional<Stretch> mirrorReply(const StonePlaces& places, const OctalRule& rule,
                                   Stretch lastMove);

} // namespace matchwork
