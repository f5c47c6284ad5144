#pragma once

#include "ui/tournament/model/name_rules.h"

#include <functional>
#include <memory>

struct csv_parser; // NOLINT(readability-identifier-naming): libcsv named it.

namespace matchwork::ui {

/// A row that is not blank.
struct Row {
    QStringList cells; ///< Trimmed, and without the quotation marks around them.
    int line = 0;
    bool afterBlank = false;
    quint64 quoted = 0; ///< A bit for each of the first cells that was in quotation marks.

    /// Empty if there is no such column.
    const QString& cell(int column) const {
        static const QString none;
        return column >= 0 && column < cells.size() ? cells[column] : none;
    }
    bool isQuoted(int column) const { return column < 64 && ((quoted >> column) & 1) != 0; }
    QStringList filled() const;
    int filledCount() const;
    bool isWiderThan(qsizetype width) const {
        return cells.size() > width && !cells.mid(width).join(QString()).isEmpty();
    }
    /// The whole row, to quote in a note.
    Entry asEntry() const { return {text(), line}; }
    QString text() const { return filled().join(u", "); }
};

using Rows = QList<Row>;

/// Whether most of the column's filled cells pass the test.
template <typename Test>
bool mostly(const Rows& rows, int column, const Test& test) {
    int lead = 0;
    for (const Row& row : rows) {
        lead += row.cell(column).isEmpty() ? 0 : (test(row.cell(column)) ? 1 : -1);
    }
    return lead > 0;
}

/// Each once.
QStringList valuesIn(const Rows& rows, int column);

/// A separator that leaves each line whole.
inline constexpr QChar noSeparator = u'\n';

/// Splits text into rows with libcsv. It fills the same row again and again, since there can be
/// millions.
class RowSplitter {
public:
    /// `visit` returns false to stop.
    RowSplitter(QChar separator, std::function<bool(const Row&)> visit);
    RowSplitter(const RowSplitter&) = delete;
    ~RowSplitter();

    /// A whole text with plain line ends. A quotation mark that does not enclose a cell is text.
    void splitWhole(QString text);
    /// The next lines of a text that is too large for that, and must be proper CSV. Returns false
    /// if it is not, or `visit` has stopped.
    bool splitPiece(QString text, bool isLast);
    int line() const { return line_; }

private:
    void endCell(QByteArrayView bytes);
    void endRow();

    QChar separator_;
    std::function<bool(const Row&)> visit_;
    std::unique_ptr<csv_parser> parser_;
    Row row_{.line = 1};
    int cells_ = 0;
    int line_ = 1;
    bool isMasked_ = false;
    bool goesOn_ = true;
};

/// The first rows of a text with plain line ends.
Rows firstRows(const QString& text, QChar separator, int most);

} // namespace matchwork::ui
