#include "ui/tournament/import/table/table.h"

#include "ui/documents/input_file.h"
#include "ui/tournament/import/table/separator.h"
#include "ui/tournament/import/table/workbook.h"

#include <QBuffer>
#include <QJsonDocument>

namespace matchwork::ui {
namespace {

constexpr qsizetype megabyte = 1 << 20;
/// A larger file is read in pieces, and only its first megabyte says what it is.
constexpr qsizetype mostAtOnce = 8 * megabyte;
constexpr int mostLines = 10'000'000;

/// Empty unless it is a format that holds no table.
QString formatOfBytes(const QByteArray& start) {
    return QMap<QString, QString>{{"application/pdf", Reading::tr("a PDF")},
                                  {"text/rtf", Reading::tr("a rich text (RTF) document")},
                                  {"text/calendar", Reading::tr("a calendar")},
                                  {"text/x-vcalendar", Reading::tr("a calendar")},
                                  {"text/xml", Reading::tr("an XML document")},
                                  {"application/vnd.oasis.opendocument.spreadsheet",
                                   Reading::tr("an OpenDocument spreadsheet")}}
        .value(mediaTypeOf(start));
}

/// libmagic does not know the formats of chess, and takes a name like "<title>" for a web page.
QString formatOfText(const QString& text) {
    const std::pair<const char*, QString> formats[] = {
        {R"((?i)^\s*<(!doctype|html|table|svg)\b)", Reading::tr("an HTML page")},
        {R"(^\s*<\w{3}[^>]*> *\n\s*<\w{3})", Reading::tr("an XML document")},
        {R"((?m)^\[(Event|White) ".*"\]$)", Reading::tr("a PGN file of chess games")},
        {R"((?m)^001 [ \d]{3}\d .{70})", Reading::tr("a FIDE tournament report (TRF)")}};
    for (const auto& [pattern, format] : formats) {
        if (text.left(4096).contains(QRegularExpression(pattern))) {
            return format;
        }
    }
    return QJsonDocument::fromJson(text.toUtf8()).isNull() ? "" : Reading::tr("a JSON document");
}

} // namespace

Table::Table(const TableSource& source, const TableChoices& chosen, Purpose purpose)
    : Reading{chosen}, megabytes_(purpose == Purpose::Names ? 4 : 256),
      room_(megabytes_ * megabyte) {
    const QByteArray start = open(source) ? read(mostAtOnce) : QByteArray();
    QString format = formatOfBytes(start);
    if (!refusal && format.isEmpty() && start.startsWith("PK\x03\x04")) {
        text_ = textOfSheet(start + read(room_ + 1), *this);
        format =
            sheets.isEmpty() ? Reading::tr("an archive, a document or a damaged workbook") : "";
    } else if (!refusal && format.isEmpty() && chooseEncoding(start) && takeLines(start)) {
        format = formatOfText(device_ ? text_.left(megabyte) : text_);
    }
    if (!format.isEmpty()) {
        refuse(Reading::tr(
                   "This is %1, which cannot be read. Save or export the table as CSV or .xlsx.",
                   "a calendar")
                   .arg(format));
    } else if (!refusal) {
        // A sheet with one column may be a CSV file that the spreadsheet did not split.
        const bool isSplit =
            !sheets.isEmpty() && (purpose == Purpose::Names || text_.contains(u'\t'));
        separator = isSplit ? u'\t' : settleSeparator(text_, purpose, !choices.column.isEmpty());
        rows = firstRows(text_.left(megabyte), separator, sampleRows);
    }
}

bool Table::open(const TableSource& source) {
    if (source.bytes) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*source.bytes);
        buffer->open(QIODevice::ReadOnly);
        device_ = std::move(buffer);
    } else {
        auto file = std::make_unique<QFile>();
        if (const Failure failure = openInput(*file, source.path)) {
            return refuse(failure->message);
        }
        device_ = std::move(file);
    }
    return device_->isSequential() || device_->size() <= room_ || refuseSize();
}

bool Table::refuseSize() {
    return refuse(
        Reading::tr("The file is larger than %1 MB, which is the limit. Check that it is the "
                    "right one, or save only the columns that are needed.")
            .arg(megabytes_));
}

QByteArray Table::read(qsizetype most) {
    const auto bytes = device_ ? readUpTo(*device_, std::min(most, room_ + 1)) : QByteArray();
    room_ -= bytes ? bytes->size() : 0;
    if (!bytes || room_ < 0 || bytes->size() < most) {
        device_.reset();
    }
    const bool isSound = bytes ? room_ >= 0 || refuseSize() : refuse(bytes.error().message);
    return isSound ? *bytes : QByteArray();
}

bool Table::chooseEncoding(const QByteArray& start) {
    if (!choices.sheet.isEmpty()) {
        note(Reading::tr("This file is not a workbook, so it has no sheets."));
    }
    const auto found = encodingOf(device_ ? start.first(megabyte) : start, choices.encoding);
    if (!found) {
        return refuse(found.error().message,
                      start.contains('\0') ? Remedy::None : Remedy::Encoding);
    }
    encoding = *found;
    for (const QString& message : found->notes) {
        note(message, encoding.isAssumed ? Remedy::Encoding : Remedy::None);
    }
    decoder_.emplace(encoding.name, device_ != nullptr);
    return true;
}

bool Table::takeLines(const QByteArray& bytes) {
    Checked<QString> decoded = decoder_->decode(bytes);
    if (!decoded) {
        return refuse(decoded.error().message,
                      bytes.contains('\0') ? Remedy::None : Remedy::Encoding);
    }
    QString piece = (*std::move(decoded)).prepend(unfinished_);
    const qsizetype end = device_ ? piece.lastIndexOf(u'\n') + 1 : 0;
    unfinished_ = end > 0 ? piece.sliced(end) : QString();
    piece.chop(unfinished_.size());
    text_ = withPlainLineEnds(std::move(piece));
    return !refusal;
}

void Table::forEachRow(const std::function<bool(const Row&)>& visit) {
    if (refusal) {
        return;
    }
    RowSplitter splitter(separator, [&](const Row& row) { return !refusal && visit(row); });
    if (!device_) {
        splitter.splitWhole(std::move(text_));
        return;
    }
    while (splitter.splitPiece(std::exchange(text_, {}), !device_)) {
        if (splitter.line() > mostLines && device_) {
            refuse(Reading::tr("The file has more than %L1 lines, which is the limit.")
                       .arg(mostLines));
        }
        if (!device_ || !takeLines(read(megabyte))) {
            return;
        }
    }
    refuse(Reading::tr(
               "Line %1 has a stray quotation mark. Put the whole cell in quotation marks, and "
               "double those within it.")
               .arg(splitter.line()));
}

void Table::setHeader(const Row& row) {
    header = row;
    for (const auto& [name, value] : choices.where) {
        filter_[columnCalled(name, Remedy::Where)] << value.simplified();
    }
}

bool Table::lets(const Row& row, bool usual) const {
    for (const auto& [column, values] : filter_.asKeyValueRange()) {
        usual = usual && values.contains(row.cell(column).simplified(), Qt::CaseInsensitive);
    }
    return choices.lines.value(row.line, usual);
}

void Table::collectCategory(const Row& row, int column) {
    constexpr int mostValues = 100;
    QStringList& values = categories[column];
    if (const QString& cell = row.cell(column);
        values.size() < mostValues && !cell.isEmpty() && !values.contains(cell)) {
        values << cell;
    }
}

void Table::noteCategories() {
    for (const auto& [column, values] : categories.asKeyValueRange()) {
        if (values.size() > 1 && !filter_.contains(column)) {
            doubt(Reading::tr(
                      "Column %1 has several values, such as “%2” and “%3”. All rows were read.")
                      .arg(describe({column}), excerpt(values[0]), excerpt(values[1])),
                  Remedy::Where);
        }
    }
}

} // namespace matchwork::ui
