#include "ui/widgets/schedule/check_page.h"

#include "ui/files/saved_tournament.h"

namespace matchwork::ui {
namespace {

void drawEmblem(const Canvas& canvas) {
    const Theme& theme = canvas.theme;
    const QRectF sheet = rectAround(canvas.area.center(), 150, 126);
    Scene& scene = canvas.scene;
    scene.add({"sheet"}, Box{sheet, 4, theme.paper, {theme.border, 1}});
    constexpr int faulty = 2;
    for (int row = 0; row < 4; ++row) {
        const QPointF start(sheet.left() + 16, sheet.top() + 24 + row * 26);
        for (int side = 0; side < 2; ++side) {
            scene.add({"name", row, side}, Box{{start + QPointF(side * 46, -3), QSizeF(38, 6)},
                                               2,
                                               row == faulty ? theme.alert : theme.faint});
        }
        const QPointF mark = start + QPointF(108, 0);
        const std::array strokes = row == faulty
                                       ? std::array{QLineF(-6, -6, 6, 6), QLineF(-6, 6, 6, -6)}
                                       : std::array{QLineF(-7, 0, -1, 6), QLineF(-3, 6, 8, -6)};
        for (int part = 0; part < 2; ++part) {
            scene.add({"mark", row, part}, Line{strokes.at(part).translated(mark),
                                                {row == faulty ? theme.alert : theme.ink, 2.6}});
        }
    }
}

} // namespace

Destination CheckPage::destination() {
    return {checkId, CatalogEntry::Group::Tournaments, tr("Check a schedule"),
            tr("Find every fault in a schedule, or finish one that has started."), drawEmblem};
}

CheckPage::CheckPage(CheckForm* form)
    : DocumentPage(destination().title, tr("Find its faults, or add the rounds that are missing."),
                   form),
      form_(form) {
    setPlaceholder(tr("Open, drop or paste a table with a match in each row. It needs the columns "
                      "round, home and away."));
    connect(form_, &CheckForm::roundsChanged, this, &CheckPage::takeRounds);
    connect(form_, &CheckForm::edited, this, &CheckPage::refreshSoon);
    connect(form_, &CheckForm::replaced, this, &CheckPage::replaced);
    showNothing();
}

bool CheckPage::takeFile(const QString& path) {
    form_->openFile(path);
    return true;
}

std::optional<SavedFile> CheckPage::saved() const {
    if (!rounds_) {
        return std::nullopt;
    }
    SavedTournament saved = savedAsGiven(*rounds_, form_->plan(), view().options());
    saved.title = form_->title();
    return toFile(saved);
}

Failure CheckPage::load(const SavedFile& file) {
    const Checked<SavedTournament> saved = tournamentFrom(file.content);
    if (!saved) {
        return saved.error();
    }
    view().setOptions(saved->pages);
    form_->load({saved->names, saved->rounds, saved->times, saved->title}, saved->dates);
    return {};
}

void CheckPage::takeRounds() {
    const std::optional<Tournament>& given = form_->given();
    rounds_ = form_->wantsCompletion() ? std::nullopt : given;
    if (!given) {
        showNothing();
    } else if (rounds_) {
        refresh();
    } else {
        startWork(
            tr("Looking for the shortest way…"),
            [this, started = *given](Budget& budget) -> Job::Delivery {
                return [this, whole = completed(started, budget)] {
                    rounds_ = whole.tournament;
                    form_->showCompleted(whole);
                    refresh();
                };
            },
            Budget::standard);
    }
}

void CheckPage::refresh() {
    if (!rounds_) {
        return;
    }
    if (Tournament tournament = *rounds_; form_->finish(tournament)) {
        showTournament(tournament, {});
    } else {
        showNothing();
    }
}

} // namespace matchwork::ui
