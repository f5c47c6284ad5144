#include "ui/formats/names/rows.h"

#include <matchwork/schedule/validator.h>

namespace matchwork::ui {
namespace {

// Leaves room for titles, notes and rows without a name.
constexpr int mostRowsOrCells = 2 * mostTeams;

struct Cell {
    QString text;
    qsizetype end = 0; ///< Where the separator or line feed after it stands.
    bool quoted = false;
};

qsizetype skipSpaces(QStringView text, qsizetype at, QChar separator) {
    while (at < text.size() && text[at] != separator && text[at] != u'\n' &&
           (text[at].isSpace() || text[at] == QChar::ByteOrderMark)) {
        ++at;
    }
    return at;
}

bool endsCell(QStringView text, qsizetype at, QChar separator) {
    return at == text.size() || text[at] == separator || text[at] == u'\n';
}

std::optional<Cell> quotedCell(QStringView text, qsizetype start, QChar separator) {
    const qsizetype open = skipSpaces(text, start, separator);
    if (!text.sliced(open).startsWith(u'"')) {
        return {};
    }
    qsizetype close = text.indexOf(u'"', open + 1);
    while (close >= 0 && text.sliced(close + 1).startsWith(u'"')) {
        close = text.indexOf(u'"', close + 2);
    }
    if (close < 0) {
        return {};
    }
    const qsizetype end = skipSpaces(text, close + 1, separator);
    if (!endsCell(text, end, separator)) {
        return {};
    }
    return Cell{trimmedCell(text.sliced(open + 1, close - open - 1)).replace("\"\"", "\""), end,
                true};
}

Cell cellAt(QStringView text, qsizetype start, QChar separator) {
    if (const auto quoted = quotedCell(text, start, separator)) {
        return *quoted;
    }
    qsizetype end = start;
    while (!endsCell(text, end, separator)) {
        ++end;
    }
    return {trimmedCell(text.sliced(start, end - start)), end};
}

} // namespace

QStringList Row::filledCells() const {
    QStringList filled;
    for (const QString& cell : cells) {
        if (!cell.isEmpty()) {
            filled << cell;
        }
    }
    return filled;
}

std::optional<Rows> splitRows(QStringView text, QChar separator) {
    Rows rows;
    Row row{.line = 1};
    int line = 1;
    bool filled = false;
    for (qsizetype at = 0; at <= text.size();) {
        const Cell cell = cellAt(text, at, separator);
        if (cell.quoted) {
            row.quoted = true;
            line += text.sliced(at, cell.end - at).count(u'\n');
        }
        filled = filled || !cell.text.isEmpty();
        // A spreadsheet may pad a row with thousands of empty cells.
        if (row.cells.size() < mostRowsOrCells) {
            row.cells << cell.text;
        } else if (!cell.text.isEmpty()) {
            return {};
        }
        at = cell.end + 1;
        if (endsCell(text, cell.end, noSeparator)) {
            if (filled) {
                rows << row;
            }
            if (rows.size() > mostRowsOrCells) {
                return {};
            }
            row = {.line = ++line, .afterBlank = !filled && !rows.isEmpty()};
            filled = false;
        }
    }
    return rows;
}

} // namespace matchwork::ui
