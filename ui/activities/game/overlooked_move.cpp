#include "ui/activities/game/overlooked_move.h"

#include "ui/drawing/verdict_marks.h"

namespace matchwork::ui {

void ringOverlookedMove(const Scene& before, Tag first, Tag last, const Canvas& canvas) {
    const QRectF places = boundsOf(before.find(first)->form) | boundsOf(before.find(last)->form);
    canvas.scene.add({"overlooked"}, overlookedRing(canvas.theme, grown(places, -4)));
    addVerdictBadge(canvas, {"overlooked verdict"}, places.topRight(), true);
}

} // namespace matchwork::ui
