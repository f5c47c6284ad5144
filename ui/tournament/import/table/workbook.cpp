#include "ui/tournament/import/table/workbook.h"

#include <QDateTime>
#include <QDir>
#include <QTimeZone>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>
#include <zip.h>

namespace matchwork::ui {
namespace {

/// libzip unpacks the parts, and Qt reads their XML.
class Workbook {
public:
    Workbook(const QByteArray& bytes, Reading& reading) : reading_(reading) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        zip_source_free(archive_ ? nullptr : source);
        read("_rels/workbook.xml.rels", [this] {
            const QString target = attribute(u"Target");
            parts_[attribute(u"Id")] = parts_[attribute(u"Type").section(u'/', -1)] = target;
        });
        read("workbook.xml", [this] {
            countsFrom1904_ = countsFrom1904_ || isOn(u"date1904");
            if (xml_.name() == u"sheet" && !attribute(u"state").endsWith(u"idden")) {
                reading_.sheets << attribute(u"name");
                sheetParts_ << parts_.value(attribute(u"id"));
            }
        });
    }

    QString textOf(int sheet) {
        readFormats();
        read(parts_.value("sharedStrings"), [this] {
            if (xml_.name() == u"si") {
                strings_ << value();
            }
        });
        QString text;
        int line = 1;
        int row = 0;
        int tabs = 0;
        int column = -1;
        bool hasHiddenRows = false;
        read(sheetParts_.value(sheet), [&] {
            constexpr int lastRow = 1 << 20;
            if (xml_.name() == u"row") {
                row = std::max(row + 1, std::min(attribute(u"r").toInt(), lastRow));
                column = -1;
                hasHiddenRows = hasHiddenRows || isOn(u"hidden");
            } else if (xml_.name() == u"c") {
                column = std::max(column + 1, columnIn(attribute(u"r")));
                if (const QString content = cell(); !content.isEmpty()) {
                    tabs = row > line ? 0 : tabs;
                    text += QString(row - std::exchange(line, row), u'\n');
                    text += QString(column - std::exchange(tabs, column), u'\t') + content;
                }
            }
            if (text.size() > mostWorkbookMegabytes << 19) {
                refuseSize();
            }
        });
        if (hasHiddenRows) {
            reading_.doubt(Reading::tr("The sheet’s hidden rows were read too."), Remedy::Where);
        }
        if (lacksValues_) {
            reading_.doubt(Reading::tr("Some formulas have no saved value, and were read as empty. "
                                       "Open the workbook and save it again."),
                           Remedy::None);
        }
        return text;
    }

private:
    /// From 0, for a reference like "AB12". It is -1 for none.
    static int columnIn(const QString& reference) {
        int column = 0;
        for (const QChar each : reference.left(3)) {
            column =
                each >= u'A' && each <= u'Z' ? 26 * column + each.unicode() - u'A' + 1 : column;
        }
        return column - 1;
    }

    QString attribute(QStringView name) const {
        const QXmlStreamAttributes all = xml_.attributes();
        const auto found = std::ranges::find(all, name, &QXmlStreamAttribute::name);
        return found == all.end() ? QString() : found->value().toString();
    }

    bool isOn(QStringView name) const {
        return attribute(name) == u"1" || attribute(name) == u"true";
    }

    void refuseSize() {
        reading_.refuse(
            Reading::tr("The workbook unpacks to more than %1 MB, which is the limit. Save "
                        "the sheet as CSV.")
                .arg(mostWorkbookMegabytes));
    }

    /// Calls `visit` at the start of each element. A part that is missing has none.
    void read(const QString& part, const std::function<void()>& visit) {
        const QString path = part.startsWith(u'/') ? part.mid(1) : QDir::cleanPath("xl/" + part);
        zip_stat_t stated;
        if (reading_.refusal || !archive_ ||
            zip_stat(archive_.get(), qUtf8Printable(path), ZIP_FL_NOCASE, &stated) != 0) {
            return;
        }
        if (stated.size > room_) {
            refuseSize();
            return;
        }
        room_ -= stated.size;
        // The stated size may be a lie. One byte more shows that, and makes libzip test the
        // checksum.
        QByteArray bytes(static_cast<qsizetype>(stated.size) + 1, '\0');
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
            zip_fopen_index(archive_.get(), stated.index, 0), zip_fclose);
        const bool isWhole =
            file && zip_fread(file.get(), bytes.data(), bytes.size()) == bytes.size() - 1;
        bytes.resize(isWhole ? bytes.size() - 1 : 0);
        xml_.clear();
        xml_.addData(bytes);
        // No workbook declares entities, which could multiply its size.
        while (!reading_.refusal && !xml_.atEnd() && xml_.readNext() != QXmlStreamReader::DTD) {
            if (xml_.isStartElement()) {
                visit();
            }
        }
        if (!xml_.isEndDocument()) {
            reading_.refuse(Reading::tr("The workbook is damaged. Open it and save it again."));
        }
    }

    /// The format of each style, as "@" for text, "d" for dates and times, or "000" and the like.
    void readFormats() {
        static const QRegularExpression literals(R"("[^"]*"|\[[^\]]{2,}\]|\\.|General)");
        static const CellShape ofDate(".*[dmyhs].*");
        // The formats that need no definition, from ECMA-376, part 1, 18.8.30.
        QMap<int, QString> byId{{49, "@"}};
        for (const auto& [first, last] : {std::pair(14, 22), {27, 36}, {45, 47}, {50, 58}}) {
            for (int id = first; id <= last; ++id) {
                byId[id] = "d";
            }
        }
        bool isOfCells = false;
        read(parts_.value("styles"), [&] {
            const int id = attribute(u"numFmtId").toInt();
            if (xml_.name() == u"numFmt") {
                const QString code = attribute(u"formatCode").left(200).remove(literals);
                byId[id] = ofDate(code) ? "d" : code;
            } else if (xml_.name() == u"xf" && isOfCells) {
                formats_ << byId.value(id);
            } else if (xml_.name().endsWith(u"Xfs")) {
                isOfCells = xml_.name() == u"cellXfs";
            }
        });
    }

    /// Of a cell or a shared string, which may be in several runs. Phonetic guides are passed over.
    QString value() {
        const bool isText = attribute(u"t") == u"str";
        bool isFormula = false;
        QString text;
        for (int depth = 1; depth > 0 && !xml_.atEnd();) {
            if (!xml_.readNextStartElement()) {
                --depth;
            } else if (xml_.name() == u"t" || xml_.name() == u"v") {
                text += xml_.readElementText();
            } else if (xml_.name() == u"is" || xml_.name() == u"r") {
                ++depth;
            } else {
                isFormula = isFormula || xml_.name() == u"f";
                xml_.skipCurrentElement();
            }
        }
        // A formula that gives empty text says that it gives text.
        lacksValues_ = lacksValues_ || (isFormula && text.isEmpty() && !isText);
        // Control characters are escaped like "_x000D_", and so is an underscore that could begin
        // that.
        static const QRegularExpression control(R"((?<!_x005F)_x00[01][0-9A-F]_|[\t\n\r])");
        return text.replace(control, " ").replace("_x005F_", "_");
    }

    QString cell() {
        const QString type = attribute(u"t");
        const QString format = formats_.value(attribute(u"s").toInt());
        QString text = value();
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (isNumber && type == u"s") {
            text = strings_.value(text.toInt());
        } else if (isNumber && (type.isEmpty() || type == u"n")) {
            if (constexpr double lastDay = 2'958'465;
                format != u"d" || !(number >= 0 && number < lastDay)) {
                const bool isPadded = number >= 0 && format.count(u'0') == format.size();
                return QString::number(number, 'g', 15)
                    .rightJustified(isPadded ? format.size() : 0, u'0');
            }
            const QDate first = countsFrom1904_ ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
            const auto when =
                first.startOfDay(QTimeZone::utc()).addSecs(std::llround(number * 86'400));
            return number < 1 ? when.toString(u"HH:mm")
                              : when.toString(u"yyyy-MM-dd HH:mm").remove(" 00:00");
        }
        return format == u"@" || text.contains(u'"') ? u'"' + text.replace("\"", "\"\"") + u'"'
                                                     : text;
    }

    Reading& reading_;
    std::unique_ptr<zip, void (*)(zip*)> archive_{nullptr, zip_discard};
    QXmlStreamReader xml_;
    quint64 room_ = quint64{mostWorkbookMegabytes} << 20;
    QMap<QString, QString> parts_; ///< By id and by type.
    QStringList sheetParts_;
    QStringList strings_;
    QStringList formats_;
    bool countsFrom1904_ = false;
    bool lacksValues_ = false;
};

} // namespace

QString textOfSheet(const QByteArray& bytes, Reading& reading) {
    Workbook workbook(bytes, reading);
    const QStringList& sheets = reading.sheets;
    const QString wanted = reading.choices.sheet.simplified();
    const auto named = std::ranges::find(sheets, wanted.toCaseFolded(), [](const QString& name) {
        return name.simplified().toCaseFolded();
    });
    const qsizetype sheet =
        named != sheets.end() ? named - sheets.begin() : wanted.toInt() - !wanted.isEmpty();
    const QString all = sheets.mid(0, 12).join(u", ").left(400);
    if (sheet >= 0 && sheet < sheets.size()) {
        reading.sheet = static_cast<int>(sheet);
        if (sheets.size() > 1 && wanted.isEmpty()) {
            reading.note(Reading::tr("The first of these sheets was read: %1.").arg(all),
                         Remedy::Sheet);
        }
        return workbook.textOf(reading.sheet);
    }
    if (!sheets.isEmpty()) {
        reading.refuse(
            Reading::tr("There is no sheet “%1”. The sheets are %2.").arg(excerpt(wanted), all),
            Remedy::Sheet);
    }
    return {};
}

} // namespace matchwork::ui
