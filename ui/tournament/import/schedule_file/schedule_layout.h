#pragma once

#include "ui/tournament/import/table/table.h"

#include <array>

namespace matchwork::ui {

/// How a table holds its matches.
struct ScheduleLayout {
    std::array<int, static_cast<int>(Role::Match) + 1> columns{}; ///< -1 for a role that none has.
    QList<int> categories;                                        ///< Columns like "Division".
    int halfOfDay = -1; ///< A column of "AM" and "PM" after the time.
    bool hasRounds = true;
    int firstLine = 1;   ///< What stands above this line is no part of the table.
    qsizetype width = 0; ///< A cell beyond this means that a row was split in the wrong places.
    QString title;

    int operator[](Role role) const { return columns[static_cast<int>(role)]; }
};

/// Gives each role its column: by the user's choice, else by its heading, else by its cells.
ScheduleLayout layoutOf(Table& table);

QString noMatches();

} // namespace matchwork::ui
