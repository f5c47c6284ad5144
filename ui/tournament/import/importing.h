#pragma once

#include "ui/tournament/import/schedule_file/schedule_file.h"
#include "ui/tournament/model/tournament.h"

namespace matchwork::ui {

/// The file's rounds with their faults, results and courts. `notes` gets a sentence if results are
/// left out because no scoring has them.
Checked<Tournament> tournamentIn(ScheduleFile file, QStringList* notes = nullptr);

/// Makes these the entrants, in this order, and keeps the rounds. The roster may add teams that
/// have not played yet, and may spell a name with other capitals or spaces.
Failure setRoster(Tournament& tournament, const QStringList& roster);

/// One attempt to read a table. Unless it was refused, it has names or a tournament.
struct Import : Reading {
    Purpose purpose = Purpose::Names;
    QStringList names;
    std::optional<Tournament> tournament;
};

/// Without a purpose it is a schedule if the table holds one, and else names.
Import importTable(const TableSource& source, std::optional<Purpose> purpose,
                   const TableChoices& choices);

} // namespace matchwork::ui
