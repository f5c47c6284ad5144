#include "app/cli/command.h"
#include "app/cli/schedule_output.h"
#include "ui/formats/names/name_list.h"
#include "ui/formats/numbers.h"
#include "ui/print/schedule_document.h"

namespace matchwork::app {
namespace {

using namespace ui;

struct Scheduling {
    Q_DECLARE_TR_FUNCTIONS(Scheduling)
};

Checked<QStringList> readTeams(const Arguments& arguments) {
    if (arguments.has("teams") == arguments.has("names") || !arguments.positional().isEmpty()) {
        return Problem{Scheduling::tr("Give either --teams N or --names FILE.")};
    }
    if (arguments.has("teams")) {
        const Checked<int> teams = readNumber(arguments.value("teams"), fewestTeams, mostTeams);
        if (!teams) {
            return Arguments::about("teams", teams.error());
        }
        return Tournament::numberedNames(*teams);
    }
    const auto list = readNameFile(arguments.value("names"),
                                   {arguments.value("column"), arguments.value("encoding")});
    if (!list) {
        return Problem{list.error().columns.isEmpty()
                           ? list.error().message
                           : Scheduling::tr("%1 Use --column with its name or number.")
                                 .arg(list.error().message)};
    }
    for (const QString& assumption : list->notes) {
        note(Scheduling::tr("Note: %1").arg(assumption));
    }
    return list->names;
}

Checked<PageOptions> readPageOptions(const Arguments& arguments) {
    PageOptions options{.rounds = false, .graph = false};
    for (const QString& word : arguments.value("pages").split(u',')) {
        const Checked<int> section = readChoice(word, {"rounds", "graph"});
        if (!section) {
            return Arguments::about("pages", section.error());
        }
        (*section == 0 ? options.rounds : options.graph) = true;
    }
    if (arguments.has("paper")) {
        const Checked<int> paper = readChoice(arguments.value("paper"), {"a4", "letter"});
        if (!paper) {
            return Arguments::about("paper", paper.error());
        }
        options.paper = *paper == 0 ? QPageSize::A4 : QPageSize::Letter;
    }
    return options;
}

Failure schedule(const Arguments& arguments) {
    const Checked<PageOptions> options = readPageOptions(arguments);
    if (!options) {
        return options.error();
    }
    const QString path = arguments.value("output");
    if (arguments.has("output") && !path.endsWith(u".pdf", Qt::CaseInsensitive)) {
        return Problem{Scheduling::tr("The name “%1” must end in .pdf.").arg(path)};
    }
    const Checked<QStringList> names = readTeams(arguments);
    if (!names) {
        return names.error();
    }
    const Checked<Tournament> tournament = Tournament::create(arguments.value("title"), *names);
    if (!tournament) {
        return tournament.error();
    }

    if (arguments.has("output")) {
        if (Failure failure =
                writePdfWithProgress(path, ScheduleDocument(*tournament, *options).pdfPages())) {
            return failure;
        }
    }
    if (arguments.has("json")) {
        printScheduleJson(*tournament);
    } else if (!arguments.has("output")) {
        printScheduleText(*tournament);
    }
    return {};
}

} // namespace

Command scheduleCommand() {
    return {"schedule",
            Scheduling::tr("Make a round-robin schedule as text, JSON or PDF"),
            {Scheduling::tr("matchwork-cli schedule --teams N | --names FILE [OPTIONS]"),
             Scheduling::tr(
                 "Everyone meets everyone once, in the fewest rounds and with the fewest breaks."),
             {"matchwork-cli schedule --teams 6",
              "matchwork-cli schedule --names club.csv --title 'Winter cup' -o cup.pdf"}},
            {{"teams", Scheduling::tr("Name the teams 1 to N, up to %1").arg(mostTeams), "N"},
             {"names", Scheduling::tr("A list as text, CSV or TSV; - is standard input"),
              Scheduling::tr("FILE")},
             {"column", Scheduling::tr("The column that holds the names"),
              Scheduling::tr("NAME_OR_NUMBER")},
             {"encoding", Scheduling::tr("The list’s encoding, like windows-1251"),
              Scheduling::tr("NAME")},
             {"title", Scheduling::tr("The heading of the schedule"), Scheduling::tr("TEXT")},
             {"pages", Scheduling::tr("The sections of the PDF (default: both)"), "rounds,graph",
              "rounds,graph"},
             {"paper", Scheduling::tr("The paper (default: as the locale suggests)"), "a4|letter"},
             {{"o", "output"}, Scheduling::tr("Write a PDF"), Scheduling::tr("FILE.pdf")},
             {"json", Scheduling::tr("Print JSON")}},
            [](const Arguments& arguments) {
                const Failure failure = schedule(arguments);
                return failure ? refuse(*failure) : Done;
            }};
}

} // namespace matchwork::app
