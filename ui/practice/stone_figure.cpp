#include "ui/practice/stone_figure.h"

#include "ui/drawing/cell_row.h"
#include "ui/drawing/verdict_marks.h"

#include <algorithm>

namespace matchwork::ui {
namespace {

struct StoneWords {
    Q_DECLARE_TR_FUNCTIONS(StoneWords)
};

bool covers(Tag move, int place) {
    return move.is("take") && place >= move.a && place < move.a + move.b;
}

} // namespace

void StoneFigure::operator()(const View& view, bool revealed, const Canvas& canvas) const {
    const Theme& theme = canvas.theme;
    const int count = places.placeCount();
    const qreal pitch = std::min(92.0, (canvas.area.width() - 40) / count);
    const qreal radius = pitch * 0.42;
    const qreal y = canvas.area.center().y() - 34;
    const auto rectOf = [&](Stretch stretch) {
        return QRectF(canvas.area.center().x() + (stretch.first - count / 2.0) * pitch,
                      y - pitch / 2, stretch.count * pitch, pitch);
    };
    for (int place = 0; place < count; ++place) {
        const QRectF rect = rectOf({place, 1});
        if (places.hasStone(place)) {
            const bool lifted = revealed ? covers(view.answer, place) : covers(view.hovered, place);
            canvas.scene.add({"stone", place},
                             Stone{rect.center() - QPointF(0, lifted ? 14 : 0), radius, place});
            if (!revealed && takesClicks) {
                addClickArea(canvas, rect, {"take", place, 1});
            }
        } else {
            canvas.scene.add({"place", place},
                             disc(rect.center(), radius * 0.9, {}, {theme.border, 1.4, 4}));
        }
        canvas.scene.add(
            {"number", place},
            columnNumber(theme, place + 1, {rect.center().x(), rect.bottom() + 16}, pitch, false));
    }
    const std::vector<Stretch> rows = places.rows();
    for (int row = 0; row < rowNotes.size(); ++row) {
        const QRectF rect = rectOf(rows.at(row));
        addPlate(canvas, {"row note", row},
                 pill(theme, {rect.center().x(), rect.top() - 26}, rowNotes[row], false));
    }
    if (view.answer.is("take")) {
        const Stretch move{view.answer.a, view.answer.b};
        const QRectF rect = rectOf(move);
        addVerdictBadge(canvas, {"answer verdict"}, {rect.center().x(), rect.top() - 26},
                        std::ranges::count(winningMoves, move) > 0);
    }
    if (!revealed || winningMoves.empty()) {
        return;
    }
    const qreal top = y + pitch / 2 + 38;
    for (const Stretch move : winningMoves) {
        // Pairs can overlap each other, so they alternate between two levels.
        const int level = move.count == 1 ? 0 : 1 + move.first % 2;
        const QRectF bar(rectOf(move).left() + 8, top + level * 13, move.count * pitch - 16, 8);
        canvas.scene.add({"winning", move.first, move.count}, Box{bar, 4, theme.highlightEdge});
    }
    canvas.scene.add({"winning note"},
                     Label{{canvas.area.left(), top + 42, canvas.area.width(), 28},
                           StoneWords::tr("Each bar marks a winning move."),
                           Canvas::smallestText,
                           theme.muted});
}

Exercise::Figure outcomesFigure(std::vector<bool> wins, int first) {
    return [wins = std::move(wins), first](const View& view, bool revealed, const Canvas& canvas) {
        constexpr qreal pitch = 84;
        const int last = static_cast<int>(wins.size()) - 1;
        for (int row = first; row <= last; ++row) {
            const QRectF cell = rectAround(canvas.area.center() +
                                               QPointF((row - (first + last) / 2.0) * pitch, -10),
                                           pitch - 14, pitch - 14);
            canvas.scene.add({"row", row},
                             columnNumber(canvas.theme, row, {cell.center().x(), cell.top() - 24},
                                          pitch, row == last));
            addPlate(canvas, {"cell", row},
                     outcomeCell(canvas.theme, cell,
                                 row < last || revealed ? stateOf(wins[row]) : CellState::Asked));
        }
        if (view.answer.is("yes")) {
            ringOverlooked(canvas, {"cell", last});
        }
        addOutcomeLegend(canvas, canvas.area.adjusted(22, 0, 0, -6));
    };
}

} // namespace matchwork::ui
