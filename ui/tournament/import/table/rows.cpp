#include "ui/tournament/import/table/rows.h"

#include <matchwork/schedule/validator.h>

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <csv.h>

namespace matchwork::ui {
namespace {

/// Stands in for a stray quotation mark, after which libcsv would swallow the following rows.
constexpr QChar quoteMask = u'\x1E';
/// Is put at the start of a quoted cell, since libcsv does not say which cells were quoted.
constexpr char quotedMark = '\x1D';

/// libcsv splits at a byte. Any other separator becomes the zero byte, which no text has.
bool isByte(QChar separator) {
    return separator != noSeparator && separator.unicode() < 0x80;
}

} // namespace

QStringList Row::filled() const {
    QStringList some = cells;
    some.removeAll(QString());
    return some;
}

int Row::filledCount() const {
    return static_cast<int>(cells.size() - cells.count(QString()));
}

QStringList valuesIn(const Rows& rows, int column) {
    QStringList values;
    std::ranges::transform(rows, std::back_inserter(values),
                           [&](const Row& row) { return row.cell(column); });
    values.removeDuplicates();
    return values;
}

RowSplitter::RowSplitter(QChar separator, std::function<bool(const Row&)> visit)
    : separator_(separator), visit_(std::move(visit)), parser_(std::make_unique<csv_parser>()) {
    csv_init(parser_.get(), CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(parser_.get(), isByte(separator) ? separator.toLatin1() : 0);
    csv_set_blk_size(parser_.get(), 1 << 20);
}

RowSplitter::~RowSplitter() {
    csv_free(parser_.get());
}

void RowSplitter::splitWhole(QString text) {
    isMasked_ = text.contains(u'"');
    if (isMasked_) {
        const QRegularExpression stray(
            QStringLiteral(R"((?<![^%1\n]) *+"(?:[^"]++|"")*+" *+(?![^%1\n])(*SKIP)(*F)|")")
                .arg(QRegularExpression::escape(separator_)));
        text.replace(quoteMask, u' ').replace(stray, quoteMask);
    }
    splitPiece(std::move(text), true);
}

bool RowSplitter::splitPiece(QString text, bool isLast) {
    if (text.contains(u'"')) {
        const QRegularExpression opening(QStringLiteral(R"((?<![^%1\n]) *+"\K(?=[^%1\n" ]))")
                                             .arg(QRegularExpression::escape(separator_)));
        text.replace(opening, QChar::fromLatin1(quotedMark));
    }
    if (!isByte(separator_) && separator_ != noSeparator) {
        text.replace(separator_, QChar::Null);
    }
    const auto onCell = [](void* bytes, std::size_t size, void* self) {
        static_cast<RowSplitter*>(self)->endCell({static_cast<char*>(bytes), qsizetype(size)});
    };
    const auto onRow = [](int, void* self) { static_cast<RowSplitter*>(self)->endRow(); };
    const QByteArray bytes = std::exchange(text, {}).toUtf8();
    constexpr qsizetype slice = 1 << 14; // libcsv can be stopped only between calls.
    for (qsizetype at = 0; goesOn_ && at < bytes.size(); at += slice) {
        const std::size_t size = std::min(slice, bytes.size() - at);
        if (csv_parse(parser_.get(), bytes.constData() + at, size, onCell, onRow, this) != size) {
            return false;
        }
    }
    return (!isLast || csv_fini(parser_.get(), onCell, onRow, this) == 0) && goesOn_;
}

void RowSplitter::endCell(QByteArrayView bytes) {
    // One row may hold all the names, and a spreadsheet pads it with thousands of empty cells.
    if (cells_ >= (bytes.isEmpty() ? 2 : 4) * mostTeams) {
        return;
    }
    if (cells_ == row_.cells.size()) {
        row_.cells.emplaceBack();
    }
    QString& cell = row_.cells[cells_];
    cell.resize(bytes.size());
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    cell.resize(utf8.appendToBuffer(cell.data(), bytes) - cell.constData());
    if (isMasked_) {
        cell.replace(quoteMask, u'"');
    }
    if (!isByte(separator_)) {
        cell.replace(QChar::Null, separator_);
    }
    line_ += static_cast<int>(std::ranges::count(bytes, '\n'));
    row_.quoted |= bytes.startsWith(quotedMark) && cells_ < 64 ? quint64{1} << cells_ : 0;
    if (trimmedView(cell).size() < cell.size()) {
        cell = trimmedCell(cell);
    }
    ++cells_;
}

void RowSplitter::endRow() {
    row_.cells.resize(std::exchange(cells_, 0));
    const bool isBlank = std::ranges::all_of(std::as_const(row_.cells), &QString::isEmpty);
    goesOn_ = goesOn_ && (isBlank || visit_(row_));
    row_.afterBlank = isBlank;
    row_.quoted = 0;
    row_.line = ++line_;
}

Rows firstRows(const QString& text, QChar separator, int most) {
    Rows rows;
    RowSplitter(separator, [&](const Row& row) {
        rows << row;
        return rows.size() < most;
    }).splitWhole(text);
    return rows;
}

} // namespace matchwork::ui
