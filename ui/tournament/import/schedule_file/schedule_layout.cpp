#include "ui/tournament/import/schedule_file/schedule_layout.h"

#include "ui/tournament/import/schedule_file/column_roles.h"
#include "ui/tournament/import/table/date_cells.h"

#include <algorithm>

namespace matchwork::ui {
namespace {

/// -1 if there is none with known or chosen headings.
qsizetype scheduleHeaderIn(const Rows& rows, const TableChoices& choices) {
    QStringList chosen = choices.map.values();
    chosen.removeIf([](const QString& column) { return column == u"none" || column.toInt() != 0; });
    for (qsizetype i = 0; i < rows.size() && i < 30; ++i) {
        const QStringList cells = rows[i].filled();
        const auto isHere = [&](const QString& cell) {
            return cells.contains(cell, Qt::CaseInsensitive);
        };
        // "Team A,Team B" is a match if one of them plays again further down.
        const auto playsAgain = [&](const Row& other) {
            return other.filled() != cells && std::ranges::any_of(other.filled(), isHere);
        };
        if (isScheduleHeader(rows[i])
                ? cells.size() > 2 || std::ranges::none_of(rows.mid(i), playsAgain)
                : !chosen.isEmpty() && std::ranges::all_of(chosen, isHere)) {
            return i;
        }
    }
    return -1;
}

/// Under an unknown header or none, the first row that has a round or a date, or heads a section.
qsizetype firstOfBody(const Rows& rows, bool isText) {
    const auto found = std::ranges::find_if(rows, [isText](const Row& row) {
        const QStringList cells = row.filled();
        const auto isWhen = [](const QString& cell) {
            return roundNumberIn(cell) || looksLikeDate(cell);
        };
        const auto section = sectionHeadedBy(row);
        const auto line = splitMatch(cells.last());
        return section ? section->round || isText
                       : (line && !line->date.isEmpty()) ||
                             ((cells.size() > 2 || line) && std::ranges::any_of(cells, isWhen));
    });
    return found == rows.end() ? 0 : found - rows.begin();
}

void applyChoices(Reading& reading, Candidates& found) {
    const QMap<Role, QString>& chosen = reading.choices.map;
    QList<int> taken;
    for (const auto& [role, name] : chosen.asKeyValueRange()) {
        const int column = name == u"none" ? -1 : reading.columnCalled(name, Remedy::Map);
        if (taken.contains(column)) {
            reading.refuse(
                Reading::tr("Column %1 was given two roles.").arg(reading.describe({column})),
                Remedy::Map);
        }
        for (QList<int>& columns : found) {
            columns.removeAll(column);
        }
        taken += found[role] = QList<int>(column < 0 ? 0 : 1, column);
    }
    // The teams and the result each stand in either two columns or one.
    for (const auto& [home, away, both] : {std::array{Role::Home, Role::Away, Role::Match},
                                           {Role::HomeScore, Role::AwayScore, Role::Result}}) {
        const bool isChosen = chosen.contains(both) && !found[both].isEmpty();
        if (!isChosen && !found[home].isEmpty() && !found[away].isEmpty()) {
            found[both] = {};
            continue;
        }
        if (const QList<int> lone = found[home] + found[away];
            found[both].isEmpty() && both == Role::Result && !lone.isEmpty()) {
            reading.doubt(Reading::tr("Column %1 has the score of one side only, and was left out.")
                              .arg(reading.describe(lone.first(1))),
                          Remedy::Map);
        }
        found[home] = found[away] = {};
    }
}

void settleColumns(Reading& reading, const Candidates& found, ScheduleLayout& layout) {
    for (int index = 0; index < std::ssize(layout.columns); ++index) {
        const auto role = static_cast<Role>(index);
        const QList<int> columns = found[role];
        layout.columns[index] = columns.value(0, -1);
        if (columns.size() > 1 &&
            QList{Role::Round, Role::Home, Role::Away, Role::Match}.contains(role)) {
            reading.refuse(
                Reading::tr("Columns %1 could each be “%2”. A schedule has one match in each row.")
                    .arg(reading.describe(columns), labelOf(role)),
                Remedy::Map);
        } else if (!columns.isEmpty()) {
            reading.roles[columns[0]] = role;
            if (columns.size() > 1) {
                reading.doubt(
                    Reading::tr("Columns %1 could each be “%2”. The first of them was taken.")
                        .arg(reading.describe(columns), labelOf(role)),
                    Remedy::Map);
            }
        }
    }
    if (layout[Role::Home] < 0 && layout[Role::Match] < 0) {
        reading.refuse(Reading::tr("A schedule has a match in each row, with a column for each of "
                                   "the two teams. The columns are %1.")
                           .arg(reading.describe()),
                       Remedy::Map);
    }
}

/// Notes the lines, and gives the first that can be a title.
QString titleIn(const Rows& above, Reading& reading) {
    static const CellShape marked("[#= ]*(?<title>.*?)[= ]*");
    QString title;
    Entries skipped;
    for (const Row& row : above) {
        skipped << row.asEntry();
        const QString text = marked.in(row.text().simplified()).captured("title");
        title = title.isEmpty() && looksLikeName(text) && !isDecoration(text) ? text : title;
    }
    reading.note(skipped, Reading::tr("%n line(s) above the table held no match: %1.", nullptr,
                                      skipped.size()));
    return title;
}

void noteUnusedColumns(Reading& reading, const Rows& body) {
    QList<int> unused;
    bool hasDates = false; // Those under an unknown heading may be the ones that are meant.
    for (int column = 0, width = reading.width(); column < width; ++column) {
        if (!reading.roles.contains(column) && !valuesIn(body, column).join(QString()).isEmpty()) {
            unused << column;
            hasDates = hasDates || (unused.size() <= 100 && mostly(body, column, looksLikeDate));
        }
    }
    if (!unused.isEmpty()) {
        reading.notes << Note{Reading::tr("%n column(s) left out: %1.", nullptr, unused.size())
                                  .arg(reading.describe(unused)),
                              Remedy::Map, hasDates && reading.choices.map.isEmpty()};
    }
}

qsizetype widthOf(const Reading& reading, const Rows& body) {
    if (!reading.sheets.isEmpty()) {
        return std::numeric_limits<int>::max(); // The rows of a sheet end at their last filled
                                                // cell.
    }
    Rows sorted = body;
    std::ranges::sort(sorted, {}, [](const Row& row) { return row.cells.size(); });
    // Under a header, only a cell that every row has can be a column without a heading.
    return reading.hasHeader()
               ? std::max(reading.header.cells.size(), body.size() > 2 ? sorted[0].cells.size() : 0)
               : sorted[body.size() / 2].cells.size();
}

} // namespace

QString noMatches() {
    return Reading::tr("There are no matches. A schedule has a match in each row, under a header "
                       "such as “round,home,away”.");
}

ScheduleLayout layoutOf(Table& table) {
    const Rows& rows = table.rows;
    qsizetype header = scheduleHeaderIn(rows, table.choices);
    qsizetype start = header >= 0 ? header + 1 : firstOfBody(rows, table.separator == noSeparator);
    Rows body = rows.mid(start);
    const bool hasSections = body.removeIf(sectionHeadedBy) > 0;
    if (header < 0 && start > 0 && !body.isEmpty() &&
        rows[start - 1].filledCount() >= std::max(2, body[0].filledCount())) {
        header = start - 1;
    }
    table.setHeader(rows.value(header));
    if (body.isEmpty()) {
        table.refuse(noMatches());
        return {};
    }
    const auto headsRound = [](const Row& row) {
        return sectionHeadedBy(row).value_or(Section()).round.has_value();
    };
    // Each round may have a table of its own, under a line that names it.
    start = header < 0 ? start : header - (header > 0 && headsRound(rows[header - 1]));
    const bool isSectioned = std::ranges::any_of(rows.mid(start), headsRound);
    const bool wantsNone = table.choices.map.value(Role::Round) == u"none";
    Candidates found = candidatesIn(body, !isSectioned && !wantsNone, table);
    ScheduleLayout layout{.categories = found[Role::Category],
                          .firstLine = rows[start].line,
                          .width = widthOf(table, body)};
    applyChoices(table, found);
    settleColumns(table, found, layout);
    if (const int next = layout[Role::Time] + 1;
        next > 0 && mostly(body, next, CellShape("$halfOfDay"))) {
        layout.halfOfDay = next;
        table.roles[next] = Role::Time;
    }
    layout.hasRounds = !wantsNone && (layout[Role::Round] >= 0 || isSectioned);
    const bool isDated =
        layout[Role::Date] >= 0 || hasSections ||
        !splitMatch(body[0].cell(layout[Role::Match])).value_or(MatchLine()).date.isEmpty();
    if (!layout.hasRounds && !wantsNone && !isDated) {
        table.refuse(
            Reading::tr(
                "The table has no column for the round or the date of a match. The columns are %1.")
                .arg(table.describe()),
            Remedy::NoRounds);
    } else if (!table.refusal) {
        layout.title = titleIn(rows.first(start), table);
        noteUnusedColumns(table, body);
    }
    return layout;
}

} // namespace matchwork::ui
