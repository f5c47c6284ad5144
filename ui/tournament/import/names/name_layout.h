#pragma once

#include "ui/tournament/import/table/table.h"

namespace matchwork::ui {

/// Finds the header, and gives the rows that hold names and that the choices let in.
Rows rowsOfNames(Table& table);

/// The chosen columns, or those that clearly hold the names, in the order in which they are joined.
QList<int> columnsOfNames(Table& table, const Rows& body);

} // namespace matchwork::ui
