#include "ui/tournament/export/workbook_writer.h"

#include "ui/tournament/import/table/date_cells.h"
#include "ui/tournament/import/table/words.h"
#include "ui/tournament/import/table/workbook.h"
#include "ui/tournament/model/csv_cell.h"
#include "ui/tournament/model/score_text.h"
#include "ui/tournament/model/standings_table.h"

#include <QFile>
#include <QTemporaryDir>

#include <array>
#include <map>
#include <xlsxwriter.h>

namespace matchwork::ui {
namespace {

struct Workbooks {
    Q_DECLARE_TR_FUNCTIONS(Workbooks)
};

/// So many still unpack to less than the reader's limit.
constexpr int mostMatchesInWorkbook = 100'000;

/// Fills a sheet, and makes each column as wide as its longest cell.
class SheetWriter {
public:
    SheetWriter(lxw_workbook* book, const QString& name, const QStringList& headings)
        : book_(book), sheet_(workbook_add_worksheet(book, qUtf8Printable(name))),
          text_(numberFormat("@")), date_(numberFormat("yyyy-mm-dd")),
          time_(numberFormat("hh:mm")) {
        lxw_format* bold = workbook_add_format(book);
        format_set_bold(bold);
        for (const QString& heading : headings) {
            write(heading, bold);
        }
        worksheet_freeze_panes(sheet_, 1, 0);
    }

    void moveTo(int row, int column) {
        row_ = row;
        column_ = column;
    }

    /// The format keeps it text when somebody edits it, and tells the team "Bye" from a rest.
    void addText(const QString& text) { write(text, text_); }

    void addFigure(const QString& text) {
        bool isNumber = false;
        const double number =
            QString(text).replace(u'½', ".5").replace(u',', u'.').toDouble(&isNumber);
        isNumber ? write(number, nullptr, text.size()) : addText(text);
    }

    void addWhen(const MatchTime& when) {
        const double day = QDate(1899, 12, 30).daysTo(when.date);
        when.date.isNull() ? addText({}) : write(day, date_, 10);
        when.time.isNull() ? addText({})
                           : write(when.time.msecsSinceStartOfDay() / 86.4e6, time_, 5);
    }

    void fitColumns() {
        for (const auto& [column, width] : widths_) {
            worksheet_set_column(sheet_, column, column, std::min<double>(width + 3, 50), nullptr);
        }
    }

private:
    lxw_format* numberFormat(const char* code) {
        lxw_format* format = workbook_add_format(book_);
        format_set_num_format(format, code);
        return format;
    }

    void write(QString text, lxw_format* format) {
        // A spreadsheet would read "_x0041_" as the letter A.
        static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
        widths_[column_] = std::max(widths_[column_], text.size());
        if (!text.isEmpty()) {
            worksheet_write_string(sheet_, row_, column_,
                                   qUtf8Printable(text.replace(escape, "_x005F_")), format);
        }
        ++column_;
    }

    void write(double number, lxw_format* format, qsizetype width) {
        widths_[column_] = std::max(widths_[column_], width);
        worksheet_write_number(sheet_, row_, column_++, number, format);
    }

    lxw_workbook* book_;
    lxw_worksheet* sheet_;
    lxw_format* text_;
    lxw_format* date_;
    lxw_format* time_;
    int row_ = 0;
    int column_ = 0;
    std::map<int, qsizetype> widths_;
};

std::vector<Place> allPlaces(const Tournament& tournament) {
    std::vector<Place> places;
    for (int round = 1; round <= tournament.roundCount(); ++round) {
        for (int index = 0; index < std::ssize(tournament.fixtures().round(round)); ++index) {
            places.push_back({round, index});
        }
    }
    return places;
}

void writeMatchSheet(lxw_workbook* book, const Tournament& tournament,
                     const std::vector<Place>& places) {
    const bool dated = tournament.timetable().hasDates();
    QStringList headings = dated ? QStringList{"round", "date", "time"} : QStringList{"round"};
    headings << "home"
             << "away"
             << "home_score"
             << "away_score";
    SheetWriter sheet(book, Workbooks::tr("Matches"),
                      tournament.showsCourts() ? headings << "court" : headings);
    int row = 0;
    for (const Place place : places) {
        sheet.moveTo(++row, 0);
        sheet.addFigure(QString::number(place.round));
        if (dated) {
            sheet.addWhen(tournament.timetable().of(place.round, place.index));
        }
        sheet.addText(tournament.name(tournament.matchAt(place).home));
        sheet.addText(tournament.name(tournament.matchAt(place).away));
        const std::optional<Score>& score = tournament.scoreOf(place);
        sheet.addFigure(score ? spellSide(*score, true) : QString());
        sheet.addFigure(score ? spellSide(*score, false) : QString());
        sheet.addFigure(tournament.showsCourts() ? QString::number(tournament.courtOf(place))
                                                 : QString());
    }
    sheet.fitColumns();
}

/// A cell has the meetings of its two teams, as the one in its row sees them.
void writeCrossSheet(lxw_workbook* book, const Tournament& tournament,
                     const std::vector<Place>& places) {
    std::map<std::pair<int, int>, QStringList> cells;
    for (const Place place : places) {
        const auto [home, away] = tournament.matchAt(place);
        const std::optional<Score>& score = tournament.scoreOf(place);
        const QString open = Workbooks::tr("Round %1").arg(place.round);
        cells[{home, away}] << (score ? writeScore(*score) : open);
        cells[{away, home}] << (score ? writeScore(score->swapped()) : open);
    }
    SheetWriter sheet(book, Workbooks::tr("Cross table"), QStringList{""} + tournament.names());
    for (int team = 1; team <= tournament.teamCount(); ++team) {
        sheet.moveTo(team, 0);
        sheet.addText(tournament.name(team));
    }
    for (const auto& [teams, meetings] : cells) {
        sheet.moveTo(teams.first, teams.second);
        sheet.addText(meetings.join(u", "));
    }
    sheet.fitColumns();
}

void writeStandingsSheet(lxw_workbook* book, const Tournament& tournament) {
    const StandingsTable table = standingsTableOf(tournament);
    SheetWriter sheet(book, Workbooks::tr("Standings"),
                      QStringList{Workbooks::tr("Rank"), tournament.words().entrantHeading()} +
                          table.headings);
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        sheet.moveTo(row + 1, 0);
        sheet.addFigure(QString::number(table.rows[row].rank));
        sheet.addText(tournament.name(table.rows[row].team));
        for (QString cell : table.cells[row]) {
            sheet.addFigure(cell.replace(u'−', u'-'));
        }
    }
    sheet.fitColumns();
}

} // namespace

Checked<QByteArray> workbookOf(const Tournament& tournament) {
    const std::vector<Place> places = allPlaces(tournament);
    if (places.size() > mostMatchesInWorkbook) {
        return Problem{Workbooks::tr("A workbook can hold %L1 matches, and this schedule has more. "
                                     "Export it as CSV.")
                           .arg(mostMatchesInWorkbook)};
    }
    // libxlsxwriter writes only to a path.
    const QTemporaryDir folder;
    QFile file(folder.filePath("workbook.xlsx"));
    lxw_workbook* book = workbook_new(qUtf8Printable(file.fileName()));
    writeMatchSheet(book, tournament, places);
    writeCrossSheet(book, tournament, places);
    writeStandingsSheet(book, tournament);
    const bool isWritten = workbook_close(book) == LXW_NO_ERROR && file.open(QIODevice::ReadOnly);
    // It does not notice a full disk under its parts, so they are read back.
    const QByteArray bytes = isWritten ? file.readAll() : QByteArray();
    const auto readsBack = [&](const char* sheet) {
        Reading reading{.choices = {.sheet = sheet}};
        return !textOfSheet(bytes, reading).isEmpty() && !reading.refusal;
    };
    if (!std::ranges::all_of(std::array{"1", "2", "3"}, readsBack)) {
        return Problem{Workbooks::tr("The workbook could not be put together in the folder for "
                                     "temporary files. Its disk may be full.")};
    }
    return bytes;
}

QString warningAboutCsv(const Tournament& tournament) {
    static const CellShape keptAsItIs("[1-9][0-9]{0,10}");
    static const CellShape figure(
        R"([$€£]?[\d.,/:% -]*\d[\d.,/:% -]*(e[+-]?\d+|[$€£])?|true|false)");
    QStringList changed;
    for (const QString& name : tournament.names()) {
        if (isRestWord(name) || (!keptAsItIs(name) && (figure(name) || looksLikeDate(name)))) {
            changed << Workbooks::tr("“%1”").arg(excerpt(name));
        }
    }
    return changed.isEmpty()
               ? QString()
               : Workbooks::tr("A spreadsheet that opens and saves this CSV may change %1. "
                               "A workbook (.xlsx) keeps every name.")
                     .arg(changed.mid(0, 6).join(u", ") + (changed.size() > 6 ? ", …" : ""));
}

} // namespace matchwork::ui
