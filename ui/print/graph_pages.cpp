#include "ui/print/graph_pages.h"

#include "ui/drawing/parts.h"
#include "ui/drawing/round_matrix.h"
#include "ui/drawing/team_ring.h"
#include "ui/scene/painter.h"

#include <matchwork/schedule/polygon.h>

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace matchwork::ui {
namespace {

constexpr int mostTeamsAsGraph = 128;

constexpr int mostTeamsAsDiscs = 40;

/// With more teams than get discs, all rounds at full strength would merge into one dark disc.
constexpr int boldRounds = 2;

QRectF takeTop(QRectF& room, qreal height) {
    const QRectF top(room.topLeft(), QSizeF(room.width(), height));
    room.setTop(top.bottom());
    return top;
}

} // namespace

GraphPages::GraphPages(const Tournament& tournament, const QRectF& body)
    : tournament_(tournament), schedule_(tournament.schedule()), body_(body) {}

int GraphPages::pageCount() const {
    const int teams = schedule_.teamCount();
    return teams > mostTeamsAsDiscs && teams <= mostTeamsAsGraph ? 2 : 1;
}

bool GraphPages::listsNames() const {
    // The rounds give every team's number too, so a list that would be tiny is left out.
    const int teams = schedule_.teamCount();
    const int longest = teams <= 8 ? 200 : (teams <= 21 ? 80 : 60);
    return !tournament_.isNumbered() && teams <= mostTeamsAsDiscs &&
           std::ranges::all_of(tournament_.names(),
                               [=](const QString& name) { return name.size() <= longest; });
}

void GraphPages::addPage(int index, Scene& page) const {
    const bool asMatrix = index == 1 || schedule_.teamCount() > mostTeamsAsGraph;
    QRectF room = body_;
    addHeading(
        asMatrix
            ? tr("Each pair of teams has a cell, colored by the round in which they meet.")
            : tr("Each line is a match and each color a round. No team plays twice in one round."),
        room, page);
    if (asMatrix) {
        addMatrix(room, page);
    } else {
        addGraph(room, page);
    }
    addLegend(asMatrix, room, page);
    if (listsNames()) {
        addNames(room, page);
    }
}

void GraphPages::addHeading(const QString& explanation, QRectF& room, Scene& page) const {
    const Theme& theme = Theme::light();
    page.add({"heading"}, leftAligned(takeTop(room, 26), tr("All matches in one picture"),
                                      theme.ink, Face::Bold, 13));
    page.add({"explanation"},
             leftAligned(takeTop(room, 14), explanation, theme.muted, Face::Regular, 10));
    takeTop(room, 10);
}

void GraphPages::addGraph(QRectF& room, Scene& page) const {
    const Theme& theme = Theme::light();
    const int teams = schedule_.teamCount();
    const QRectF area =
        takeTop(room, std::min(room.width(),
                               room.height() - (listsNames() ? (teams > 20 ? 260 : 190) : 130)));
    const TeamRing ring{area.center(), area.height() / 2 - 26, polygonCorners(teams)};
    const bool discs = teams <= mostTeamsAsDiscs;
    const qreal node = discs ? std::min(15.0, ring.sideLength() * 0.3) : 2;

    const qreal width = std::clamp(20.0 / teams, 0.5, 2.4);
    const auto draw = [=, this, &theme](QPainter& painter) {
        for (int round = schedule_.roundCount(); round >= 1; --round) {
            Stroke stroke = roundStroke(theme, round, discs ? width : 0.8, true);
            if (!discs && round > boldRounds) {
                stroke = {mix(stroke.color, theme.paper, 0.86), 0.2};
            }
            painter.setPen(penFor(painter, stroke));
            for (const Match match : schedule_.round(round)) {
                painter.drawLine(ring.edge(match));
            }
        }
    };
    page.add({"edges"}, Layer{area, QStringLiteral("printed edges %1").arg(teams), draw});

    for (int team = 1; team <= teams; ++team) {
        const bool inDisc = discs || team > ring.corners;
        const Box dot = disc(ring.position(team), inDisc ? std::max(node, 8.0) : node,
                             inDisc ? theme.paper : theme.ink, {theme.ink, discs ? 1 : 0.5});
        page.add({"team", team}, dot);
        page.add({"team number", team},
                 Label{inDisc ? dot.rect
                              : rectAround(ring.position(team) + ring.direction(team) * 11, 14, 8),
                       QString::number(team),
                       discs ? static_cast<int>(node * 0.5 + 5) : (teams > 99 ? 5 : 7), theme.ink,
                       discs ? Face::Bold : Face::Regular});
    }
    // Numbers on the sides tell the rounds apart on a black-and-white printer.
    for (int round = 1; discs && ring.corners >= 3 && round <= ring.corners; ++round) {
        page.add({"side", round},
                 Label{rectAround(ring.besideSideOpposite(round, teams > 12 ? 19 : 14), 24, 12),
                       tr("R%1", "round").arg(round), teams > 20 ? 7 : 9, theme.ink, Face::Bold});
    }
}

void GraphPages::addMatrix(QRectF& room, Scene& page) const {
    const Theme& theme = Theme::light();
    const int teams = schedule_.teamCount();
    const QRectF square = takeTop(room, room.width() - 10).adjusted(26, 16, 0, 0);
    const auto draw = [=, this, &theme](QPainter& painter) {
        std::vector<std::uint16_t> roundOf(teams * teams);
        for (int round = 1; round <= schedule_.roundCount(); ++round) {
            for (const auto [home, away] : schedule_.round(round)) {
                roundOf[(home - 1) * teams + away - 1] = roundOf[(away - 1) * teams + home - 1] =
                    round;
            }
        }
        paintRoundMatrix(painter, square, teams, [&](int team, std::span<QRgb> cells) {
            std::transform(roundOf.begin() + (team - 1) * teams, roundOf.begin() + team * teams,
                           cells.begin(), [&](int round) {
                               return (round == 0 ? theme.paper : theme.roundColor(round)).rgb();
                           });
        });
    };
    page.add({"matrix"}, Layer{square, QStringLiteral("printed matrix %1").arg(teams), draw});

    const int every = teams <= 150 ? 10 : (teams <= 700 ? 50 : 200);
    for (int team = 1; team <= teams; team += team == 1 ? every - 1 : every) {
        const qreal offset = (team - 0.5) * square.width() / teams;
        const QString number = QString::number(team);
        page.add({"column", team},
                 Label{rectAround({square.left() + offset, square.top() - 8}, 26, 10), number, 8,
                       theme.muted});
        page.add({"row", team}, Label{{square.left() - 30, square.top() + offset - 5, 26, 10},
                                      number,
                                      8,
                                      theme.muted,
                                      Face::Regular,
                                      Qt::AlignRight});
    }
    takeTop(room, 6);
}

void GraphPages::addLegend(bool forMatrix, QRectF& room, Scene& page) const {
    const Theme& theme = Theme::light();
    const int colors = static_cast<int>(theme.rounds.size());
    const bool boldOnly = !forMatrix && schedule_.teamCount() > mostTeamsAsDiscs;
    const int cycle = forMatrix ? colors : colors * Stroke::dashPatterns;
    const int entries = std::min(schedule_.roundCount(), boldOnly ? boldRounds : cycle);
    const int columns = schedule_.roundCount() <= 5 ? 5 : colors;
    const qreal pitch = room.width() / columns;
    takeTop(room, 8);
    QRectF line;
    for (int round = 1; round <= entries; ++round) {
        const int column = (round - 1) % columns;
        line = column == 0 ? takeTop(room, 16) : line;
        const qreal left = line.left() + column * pitch;
        const qreal y = line.center().y();
        page.add({"legend line", round},
                 Line{{left, y, left + 26, y},
                      roundStroke(theme, round, forMatrix ? 7 : 1.6, !forMatrix)});
        page.add({"legend text", round},
                 leftAligned({left + 30, line.top(), pitch - 31, line.height()},
                             tr("Round %1").arg(round), theme.ink, Face::Regular, 8));
    }
    if (schedule_.roundCount() > entries) {
        const QString note = boldOnly ? tr("From round %1 on, the lines are pale. The next page "
                                           "shows every round in full.")
                                      : tr("From round %1 on, these repeat in the same order.");
        page.add({"legend note"}, leftAligned(takeTop(room, 18), note.arg(entries + 1), theme.muted,
                                              Face::Regular, 9));
    }
    takeTop(room, 14);
}

void GraphPages::addNames(const QRectF& room, Scene& page) const {
    const Theme& theme = Theme::light();
    const int teams = schedule_.teamCount();
    const int columns = teams <= 8 ? 2 : (teams <= 21 ? 3 : 4);
    const int rows = (teams + columns - 1) / columns;
    const QSizeF pitch(room.width() / columns, std::min(26.0, room.height() / rows));
    for (int team = 1; team <= teams; ++team) {
        const auto [column, row] = std::div(team - 1, rows);
        const QRectF entry(room.topLeft() + QPointF(column * pitch.width(), row * pitch.height()),
                           pitch);
        page.add({"key number", team}, Label{{entry.topLeft(), QSizeF(14, entry.height())},
                                             QString::number(team),
                                             10,
                                             theme.ink,
                                             Face::Bold,
                                             Qt::AlignRight});
        page.add({"key name", team},
                 leftAligned(entry.adjusted(20, 1, -4, -1), tournament_.name(team), theme.ink,
                             Face::Regular, 10));
    }
}

} // namespace matchwork::ui
