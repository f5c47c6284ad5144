#pragma once

#include "ui/activities/coloring/coloring_state.h"
#include "ui/drawing/team_ring.h"

namespace matchwork::ui {

/// With more teams the edges would fill the disc, so only those that stand out are drawn.
inline constexpr int mostTeamsAsGraph = 60;

/// The teams, their edges and the round numbers on the polygon's sides.
void addGraph(const ColoringState& state, const QRectF& area, const Canvas& canvas);

} // namespace matchwork::ui
