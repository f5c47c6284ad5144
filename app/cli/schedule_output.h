#pragma once

#include "ui/formats/tournament.h"

/// A schedule on standard output. Both forms are written round by round, since the largest has two
/// million matches.
namespace matchwork::app {

void printScheduleText(const ui::Tournament& tournament);
void printScheduleJson(const ui::Tournament& tournament);

} // namespace matchwork::app
