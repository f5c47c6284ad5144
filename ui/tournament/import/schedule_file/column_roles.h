#pragma once

#include "ui/tournament/import/table/reading.h"

namespace matchwork::ui {

/// The columns that could have each role, the likeliest first.
using Candidates = QMap<Role, QList<int>>;

/// Whether the row has headings for both teams of a match.
bool isScheduleHeader(const Row& row);

/// By the headings if they name the teams, and else by what the cells look like.
Candidates candidatesIn(const Rows& body, bool needsRound, Reading& reading);

} // namespace matchwork::ui
