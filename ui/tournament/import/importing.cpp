#include "ui/tournament/import/importing.h"

#include "ui/text/numbers.h"
#include "ui/tournament/import/names/name_list.h"
#include "ui/tournament/import/schedule_file/column_roles.h"
#include "ui/tournament/model/changes.h"
#include "ui/tournament/model/score_text.h"

#include <QHash>

#include <algorithm>

namespace matchwork::ui {
namespace {

struct Importing {
    Q_DECLARE_TR_FUNCTIONS(Importing)
};

/// Gives the reason for the first result that it leaves out.
Failure takeRecords(Tournament& tournament, const MatchRecords& records) {
    const std::vector<Place> places = records.places();
    const auto fitting = [&](Scoring::System system) {
        return std::ranges::count_if(places, [&](Place place) {
            return records.at(place).score && !checkScore(*records.at(place).score, system);
        });
    };
    if (fitting(Scoring::System::Chess) > fitting(Scoring::System::Football)) {
        tournament.setKind(TournamentKind::Chess);
    }
    Failure first;
    for (const Place place : places) {
        tournament.setRecord(place, {.court = records.at(place).court});
        if (const Failure failure = setScore(tournament, place, records.at(place).score);
            failure && !first) {
            first = tournament.about(place, *failure);
        }
    }
    return first;
}

/// A numbered list of first and last names has the same three columns as a schedule. In it, every
/// round is one match and nobody plays twice.
bool looksLikeNameList(const ScheduleFile& file) {
    return file.rounds.size() > 1 && file.names.size() > std::ssize(file.rounds) + 1 &&
           std::ranges::all_of(file.rounds, [](const Round& round) { return round.size() <= 1; });
}

} // namespace

Checked<Tournament> tournamentIn(ScheduleFile file, QStringList* notes) {
    const int teams = static_cast<int>(file.names.size());
    if (teams < fewestTeams || teams > mostTeams) {
        return Problem{
            Importing::tr("A schedule needs from %L1 to %L2 teams, and this one has %L3.")
                .arg(fewestTeams)
                .arg(mostTeams)
                .arg(teams)};
    }
    const int legs = likelyLegs(teams, file.rounds);
    // With too few courts for everybody, and none used twice in a round, a round is a time slot.
    const bool inSlots =
        file.courts > 0 && file.courts < teams / 2 && file.courts <= Recipe::mostCourts &&
        std::ranges::all_of(file.rounds,
                            [&](const Round& round) { return std::ssize(round) <= file.courts; });
    Tournament tournament = Tournament::asGiven(file.names, {teams, std::move(file.rounds), legs},
                                                Timetable(file.times));
    if (inSlots) {
        tournament.setFormat({.legs = legs, .courts = file.courts});
    }
    if (const Failure failure = tournament.setTitle(file.title.left(Tournament::longestTitle))) {
        return *failure;
    }
    if (const Failure failure = takeRecords(tournament, file.records);
        failure && notes != nullptr) {
        notes->append(
            Importing::tr("Results that fit no scoring were left out. %1").arg(failure->message));
    }
    return tournament;
}

Failure setRoster(Tournament& tournament, const QStringList& roster) {
    QHash<QString, QString> spellings;
    for (const QString& name : roster) {
        spellings.insert(nameKey(name), name);
    }
    QStringList respelled;
    for (const QString& name : tournament.names()) {
        if (!spellings.contains(nameKey(name))) {
            return Problem{
                Importing::tr(
                    "“%1” plays in the schedule but is not among the teams, which are %2.")
                    .arg(excerpt(name), listOfAll(roster))};
        }
        respelled.append(spellings[nameKey(name)]);
    }
    tournament.keepRounds();
    tournament.setLines(respelled);
    return tournament.setLines(roster);
}

Import importTable(const TableSource& source, std::optional<Purpose> purpose,
                   const TableChoices& choices) {
    if (purpose != Purpose::Names) {
        Table table(source, choices, Purpose::Schedule);
        ScheduleFile file = readSchedule(table);
        const auto headsHome = [](const QString& cell) {
            return headingOf(cell, Purpose::Schedule) == Role::Home;
        };
        if (purpose || (!table.refusal && !looksLikeNameList(file)) ||
            (isScheduleHeader(table.header) &&
             std::ranges::any_of(table.header.cells, headsHome))) {
            QStringList notes;
            const Checked<Tournament> tournament =
                table.refusal ? Problem() : tournamentIn(std::move(file), &notes);
            if (!tournament) {
                table.refuse(tournament.error().message);
            }
            for (const QString& note : notes) {
                table.note(note);
            }
            return {Reading(table),
                    Purpose::Schedule,
                    {},
                    tournament ? std::optional(*tournament) : std::nullopt};
        }
    }
    Table table(source, choices, Purpose::Names);
    const QStringList names = readNames(table);
    return {Reading(table), Purpose::Names, names};
}

} // namespace matchwork::ui
