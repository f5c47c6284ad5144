#pragma once

#include "ui/tournament/import/table/reading.h"

namespace matchwork::ui {

/// For the parts of a workbook that are read, together, and for the text of a sheet.
inline constexpr int mostWorkbookMegabytes = 64;

/// The chosen sheet of an .xlsx file: a line for each row, with tabs between the cells, dates as in
/// ISO 8601, and quotation marks around a cell that is formatted as text. `reading` gets the sheets
/// that are not hidden, which are none if the bytes are no workbook.
QString textOfSheet(const QByteArray& bytes, Reading& reading);

} // namespace matchwork::ui
