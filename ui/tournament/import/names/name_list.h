#pragma once

#include "ui/tournament/import/table/table.h"

namespace matchwork::ui {

/// Reads a list or a table of names as people save it, or refuses it.
QStringList readNames(Table& table);

} // namespace matchwork::ui
