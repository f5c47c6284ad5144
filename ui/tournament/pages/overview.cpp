#include "ui/tournament/pages/overview.h"

#include "ui/tournament/model/completing.h"
#include "ui/tournament/model/wish_text.h"

#include <algorithm>

namespace matchwork::ui {
namespace {

struct Verdicts {
    Q_DECLARE_TR_FUNCTIONS(Verdicts)
};

void judge(const Tournament& given, Overview& overview) {
    if (const std::optional<Rounds::Ending>& ending = given.rounds()->ending()) {
        const bool isOnTime = ending->verdict == Completion::Verdict::OnTime;
        overview.verdict = isOnTime ? Verdicts::tr("All matches are planned.")
                                    : Verdicts::tr("All matches are planned, with extra rounds.");
        overview.explanation =
            isOnTime
                ? Verdicts::tr("That takes %1, no more than planning them all at once.", "5 rounds")
                      .arg(given.words().rounds(given.roundCount()))
                : explainEnding(given);
        return;
    }
    const int faults = static_cast<int>(given.faults().size());
    const Failure obstacle = faults > 0 ? checkCompletable(given) : Failure();
    overview.isCompletable = faults > 0 && !obstacle;
    const auto clashes = static_cast<int>(std::ranges::count_if(
        overview.remarks, [](const auto& each) { return each.second.isClash; }));
    if (overview.isCompletable) {
        const int missing = matchesToPlan(given);
        overview.verdict =
            given.hasResults() && firstDue(given)
                ? Verdicts::tr("%Ln match(es) not yet planned.", nullptr, missing)
                : Verdicts::tr("%Ln match(es) still to be played.", nullptr, missing);
    } else {
        overview.verdict =
            faults == 0 && clashes > 0
                ? Verdicts::tr("%Ln match(es) with a clash, marked in the list.", nullptr, clashes)
                : verdictOn(given);
    }
    const QList<Misspelling> misspellings = misspellingsIn(given);
    overview.misspelling = misspellings.value(0);
    overview.explanation = suspicionsAbout(given, misspellings).join(u' ');
    if (overview.explanation.isEmpty() && obstacle && faultsInTheWay(given).empty()) {
        overview.explanation = obstacle->message;
    }
}

} // namespace

Overview Overview::of(const Tournament& tournament, const Budget& budget) {
    const PageOptions& options = tournament.parts().pages;
    Overview overview{
        .pages = std::make_shared<SchedulePages>(tournament, options),
        .graph = std::make_shared<SchedulePages>(
            tournament, PageOptions{.paper = options.paper, .rounds = false, .faults = false}),
        .headline = headlineOf(tournament),
        .notes = QStringList(promiseOf(tournament)) + notesOnMaking(tournament) +
                 tournament.timetable().notes(),
        .unmetWishes = ui::unmetWishes(tournament)};
    if (tournament.timetable().hasDates() && tournament.lacksLastDate()) {
        overview.notes << Verdicts::tr(
            "The last rounds have no date yet. Set one under “When and where”.");
    }
    overview.notes += overview.pages->notes();
    if (!budget.isStopped()) {
        overview.measures = measuresOf(tournament);
    }
    if (!budget.isStopped() && tournament.parts().hasFixedRounds) {
        overview.remarks = remarksOn(tournament);
        judge(tournament, overview);
    }
    return overview;
}

} // namespace matchwork::ui
