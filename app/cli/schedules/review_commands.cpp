#include "app/cli/command.h"
#include "app/cli/schedules/schedule_arguments.h"
#include "app/cli/schedules/schedule_output.h"
#include "app/cli/schedules/standings_output.h"
#include "app/cli/schedules/table_arguments.h"
#include "ui/documents/safe_file.h"
#include "ui/documents/saved_file.h"
#include "ui/text/numbers.h"
#include "ui/tournament/import/importing.h"
#include "ui/tournament/model/completing.h"
#include "ui/tournament/model/score_text.h"
#include "ui/tournament/model/summary.h"
#include "ui/tournament/model/suspicions.h"

namespace matchwork::app {
namespace {

using namespace ui;

struct Reviewing {
    Q_DECLARE_TR_FUNCTIONS(Reviewing)
};

/// What becomes of a result that cannot be read.
enum class Doubts { Noted, Refused };

Checked<Tournament> readTable(const Arguments& arguments, const QStringList& roster,
                              Doubts doubts) {
    Checked<ScheduleFile> read = readScheduleArgument(arguments);
    if (!read) {
        return read.error();
    }
    ScheduleFile file = *std::move(read);
    if (file.unreadResult && doubts == Doubts::Refused) {
        return *file.unreadResult;
    }
    // A team that has met only itself is a tournament too, once the roster adds the others.
    for (const QString& name : roster) {
        if (file.names.size() < fewestTeams && nameKey(name) != nameKey(file.names.value(0))) {
            file.names.append(name);
        }
    }
    QStringList leftOut;
    Checked<Tournament> tournament = tournamentIn(std::move(file), &leftOut);
    if (!leftOut.isEmpty() && doubts == Doubts::Refused) {
        return Problem{leftOut.front()};
    }
    noteAll(leftOut);
    return tournament;
}

bool readsSavedFile(const Arguments& arguments) {
    return isSavedFileName(arguments.positional().value(0));
}

Checked<Tournament> readGiven(const Arguments& arguments, Doubts doubts = Doubts::Noted) {
    if (arguments.positional().size() != 1) {
        return Problem{Reviewing::tr("Give one schedule file, or - for standard input.")};
    }
    const QString path = arguments.positional().front();
    if (path == u"-" && arguments.value("names") == u"-") {
        return Problem{
            Reviewing::tr("The schedule and the names cannot both come from standard input.")};
    }
    const bool isSaved = readsSavedFile(arguments);
    const Failure slip = isSaved ? Failure() : checkOutput(arguments);
    const Checked<QStringList> roster = slip ? *slip : readTeams(arguments, !isSaved);
    if (!roster) {
        return roster.error();
    }
    Checked<Tournament> read = isSaved ? readSaved(path) : readTable(arguments, *roster, doubts);
    if (const Failure failure = read ? checkOutput(arguments, read->parts().dates) : read.error()) {
        return *failure;
    }
    Tournament given = *std::move(read);
    // For a file that names every team, --teams only confirms their number.
    const bool confirms = arguments.has("teams") && roster->size() == given.teamCount();
    if (const Failure failure =
            confirms || roster->isEmpty() ? Failure() : setRoster(given, *roster)) {
        return *failure;
    }
    if (!isSaved && !confirms && !roster->isEmpty()) {
        given.setFormat({.legs = likelyLegs(given.teamCount(), given.fixtures().rounds()),
                         .courts = given.courts()});
    }
    if (given.parts().hasFixedRounds) {
        noteAll(suspicionsAbout(given, misspellingsIn(given)));
    }
    return given;
}

ExitCode check(const Arguments& arguments) {
    const Checked<Tournament> given = readGiven(arguments);
    if (!given) {
        return refuse(given.error());
    }
    Tournament tournament = *given;
    if (const Failure failure = finishAndSave(arguments, tournament, readsSavedFile(arguments))) {
        return refuse(*failure);
    }
    if (arguments.has("json")) {
        printCheckJson(tournament);
    } else if (arguments.has("csv")) {
        printScheduleCsv(tournament, separatorOf(arguments));
    } else {
        printCheckText(tournament);
    }
    return tournament.faults().empty() ? Done : No;
}

Checked<Tournament> readStarted(const Arguments& arguments) {
    Checked<Tournament> read = readGiven(arguments);
    if (!read) {
        return read;
    }
    Tournament started = *std::move(read);
    started.keepRounds();
    Recipe format = started.format();
    if (const Failure failure = readFormat(arguments, format)) {
        return *failure;
    }
    if (format != started.format()) {
        started.setFormat(format);
    }
    for (const QString& name : arguments.values("withdraw")) {
        const Checked<int> team = started.teamNamed(name);
        if (!team) {
            return Arguments::about("withdraw", team.error());
        }
        started.setPresence(*team, Entrant::Presence::Withdrawn);
    }
    return started;
}

ExitCode complete(const Arguments& arguments) {
    const Checked<Tournament> started = readStarted(arguments);
    if (!started) {
        return refuse(started.error());
    }
    if (const Failure failure = checkCompletable(*started)) {
        return refuse(
            {Reviewing::tr("%1 The command check lists every fault.").arg(failure->message)});
    }
    Budget budget;
    Tournament whole = *started;
    runWithProgress(budget, [&] { whole.setRounds(completedRounds(*started, budget)); });
    whole.setRevision(whole.revision() + 1);
    const QString explanation = explainEnding(whole);
    if (const Failure failure = finishAndSave(arguments, whole, readsSavedFile(arguments))) {
        return refuse(*failure);
    }

    const bool onTime = whole.rounds()->ending()->verdict == Completion::Verdict::OnTime;
    const bool late = whole.rounds()->ending()->verdict == Completion::Verdict::Late;
    if (arguments.has("json")) {
        printScheduleJson(whole, {{"on_time", onTime || late ? QJsonValue(onTime) : QJsonValue()},
                                  {"message", explanation}});
    } else if (arguments.has("csv")) {
        printScheduleCsv(whole, separatorOf(arguments));
        note(explanation);
    } else if (arguments.has("output")) {
        printLine(explanation);
    } else {
        printScheduleText(whole);
        printLine(u'\n' + explanation);
    }
    return onTime ? Done : (late ? No : Undecided);
}

Failure readScoring(const Arguments& arguments, Tournament& tournament) {
    Scoring scoring = readsSavedFile(arguments) ? tournament.parts().scoring
                                                : Scoring::of(Scoring::System::Football);
    if (Failure failure = arguments.read("scoring", scoring.system, [](const QString& text) {
            return readChoice(text, scoringNames());
        })) {
        return failure;
    }
    scoring = arguments.has("scoring") ? Scoring::of(scoring.system) : scoring;
    if (Failure failure = arguments.read(
            "points", scoring, [&](const QString& text) { return readPoints(text, scoring); })) {
        return failure;
    }
    if (const Failure failure = tournament.setScoring(scoring)) {
        return Problem{
            Reviewing::tr("%1 Correct it, or choose another --scoring.").arg(failure->message)};
    }
    return {};
}

Failure saveStandings(const Arguments& arguments, Tournament& tournament) {
    const QString path = arguments.value("output");
    if (path.endsWith(u".csv", Qt::CaseInsensitive)) {
        return writeSafely(path, [&](QIODevice& file) {
            file.write("\xEF\xBB\xBF" + standingsCsv(tournament, separatorOf(arguments)));
            return Failure();
        });
    }
    if (path.endsWith(u".pdf", Qt::CaseInsensitive)) {
        PageOptions pages = PageOptions::standingsOnly();
        pages.paper = tournament.parts().pages.paper;
        tournament.setPages(pages);
    } else if (arguments.has("output") && !isSavedFileName(path) &&
               !path.endsWith(u".xlsx", Qt::CaseInsensitive)) {
        return Problem{
            Reviewing::tr(
                "The standings go into a .pdf, .xlsx, .csv or .matchwork file, and “%1” is none.")
                .arg(path)};
    }
    return finishAndSave(arguments, tournament, readsSavedFile(arguments));
}

ExitCode showStandings(const Arguments& arguments) {
    const Checked<Tournament> given = readGiven(arguments, Doubts::Refused);
    if (!given) {
        return refuse(given.error());
    }
    Tournament tournament = *given;
    if (!tournament.hasResults()) {
        noteAll({Reviewing::tr("No results were found. A table needs the columns home_score and "
                               "away_score, or result.")});
    }
    if (const std::vector<Fault> faults = faultsInTheWay(tournament); !faults.empty()) {
        noteAll({Reviewing::tr("%1 The command check lists every fault.")
                     .arg(describe(faults.front(), tournament))});
    }
    Failure failure = readScoring(arguments, tournament);
    if (failure = failure ? failure : saveStandings(arguments, tournament); failure) {
        return refuse(*failure);
    }
    if (arguments.has("json")) {
        printStandingsJson(tournament);
    } else if (arguments.has("csv")) {
        print(standingsCsv(tournament, separatorOf(arguments)));
    } else if (!arguments.has("output")) {
        printStandingsText(tournament);
    }
    return Done;
}

} // namespace

Command standingsCommand() {
    const QList<QCommandLineOption> own{
        {"scoring", Reviewing::tr("The points and tie-breaks (default: football, or as saved)"),
         scoringNames().join(u'|')},
        {"points", Reviewing::tr("For a win, a draw and a loss"), "3,1,0"}};
    return {"standings",
            Reviewing::tr("Rank the teams by their results"),
            {Reviewing::tr("matchwork-cli standings FILE [OPTIONS]"),
             Reviewing::tr("The file is a saved tournament, or a schedule with the columns "
                           "home_score and away_score, or one like 2-1."),
             {"matchwork-cli standings season.csv",
              "matchwork-cli standings club.csv --scoring chess -o table.pdf"}},
            own + teamOptions(true) + outputOptions(),
            showStandings};
}

Command checkCommand() {
    return {"check",
            Reviewing::tr("Find the faults and the figures of a schedule"),
            {Reviewing::tr("matchwork-cli check FILE [OPTIONS]"),
             Reviewing::tr("The file is a saved tournament, or CSV or .xlsx with a match in each "
                           "row: round, home and away. "
                           "The exit code is 1 if it has faults."),
             {"matchwork-cli check season.csv",
              "matchwork-cli check season.csv --pages rounds,cross -o season.pdf"}},
            teamOptions(true) + outputOptions(),
            check};
}

Command completeCommand() {
    const QList<QCommandLineOption> withdrawing{
        {"withdraw", Reviewing::tr("Add no match for this team; may be given again"),
         Reviewing::tr("NAME")}};
    return {"complete",
            Reviewing::tr("Add the remaining rounds to a started tournament"),
            {Reviewing::tr("matchwork-cli complete FILE [--teams N | --names FILE] [OPTIONS]"),
             Reviewing::tr("The given rounds stay as they are, and as few as possible are added. "
                           "Name all teams if some have not played yet. The exit code is 0 if the "
                           "tournament ends on time, 1 if it cannot, and 3 if that is undecided."),
             {"matchwork-cli complete played.csv",
              "matchwork-cli complete played.csv --names club.txt -o rest.pdf"}},
            teamOptions(true) + formatOptions() + withdrawing + outputOptions(),
            complete};
}

} // namespace matchwork::app
