#include "ui/tournament/import/names/name_layout.h"

#include "ui/tournament/import/table/separator.h"

#include <algorithm>

namespace matchwork::ui {
namespace {

constexpr qsizetype mostTitleRows = 10;

Role nameHeading(const QString& cell) {
    return headingOf(cell, Purpose::Names);
}

bool isWideHeader(const Row& row) {
    return row.filledCount() > 1 && headingCount(row, Purpose::Names) > 1;
}

int usualFilledCount(const Rows& rows) {
    std::vector<int> counts;
    std::ranges::transform(rows, std::back_inserter(counts), &Row::filledCount);
    std::ranges::sort(counts);
    return counts.empty() ? 0 : counts[counts.size() / 2];
}

/// A word that comes again further down, like "Player" in a column of roles or "Team (B)" after
/// "Team (A)", is no heading. Nor is a lone "City", which heads no column of names.
int trueHeadings(const Rows& rows, qsizetype index) {
    const Row& row = rows[index];
    const auto isWord = [](const QString& cell) { return cell == u"#" || looksLikeName(cell); };
    const bool ofWords = row.filledCount() > 1 && std::ranges::all_of(row.filled(), isWord);
    int count = 0;
    for (int column = 0; column < row.cells.size() && column < 100; ++column) {
        const Role heading = nameHeading(row.cell(column));
        const auto repeats = [&](const Row& other) {
            return nameHeading(other.cell(column)) == heading && other.cells != row.cells &&
                   !isWideHeader(other);
        };
        count += heading != Role::None && (heading < Role::Category || ofWords) &&
                 std::ranges::none_of(rows.mid(index + 1, mostTitleRows), repeats);
    }
    return count;
}

/// Whether the row has a word above a column of numbers, dates or addresses.
bool standsAboveData(const Rows& rows, qsizetype index) {
    const Row& row = rows[index];
    const bool ofWords = row.filledCount() > 1 && std::ranges::all_of(row.filled(), looksLikeName);
    for (int column = 0; ofWords && rows.size() - index > 2 && column < row.cells.size();
         ++column) {
        const auto isData = [column](const Row& other) {
            return !other.cell(column).isEmpty() && !looksLikeName(other.cell(column));
        };
        if (!row.cell(column).isEmpty() &&
            std::all_of(rows.begin() + index + 1, rows.end(), isData)) {
            return true;
        }
    }
    return false;
}

bool onlyTitlesAbove(const Rows& rows, qsizetype index) {
    // A team may be called "Club", but nobody is called "Name".
    return (index == 1 && nameHeading(rows[index].text()) == Role::Name) ||
           std::all_of(rows.begin(), rows.begin() + index, [&](const Row& above) {
               return above.filledCount() < rows[index].filledCount() ||
                      looksLikeTitle(above.text()) || (index <= 2 && rows[index].afterBlank);
           });
}

/// -1 if there is none.
qsizetype nameHeaderIn(const Rows& rows, const TableChoices& choices) {
    const qsizetype end = std::min(rows.size(), mostTitleRows + 1);
    QStringList wanted = choices.column.split(u'+') << choices.column;
    wanted << (choices.where.isEmpty() ? QString() : choices.where.front().first);
    for (const QString& heading : wanted) {
        for (qsizetype i = 0; i < end && !heading.isEmpty() && heading.toInt() == 0; ++i) {
            if (rows[i].cells.contains(heading.trimmed(), Qt::CaseInsensitive) &&
                onlyTitlesAbove(rows, i)) {
                return i;
            }
        }
    }
    qsizetype lone = -1;
    for (qsizetype i = 0; i < end; ++i) {
        const int headings = trueHeadings(rows, i);
        // In a single line of names, one heading word is more likely a name.
        const bool isCandidate = (headings > 0 || standsAboveData(rows, i)) &&
                                 (rows.size() > 1 || rows[0].filledCount() == 1);
        if (headings < 2 && !(isCandidate && onlyTitlesAbove(rows, i))) {
            continue;
        }
        if (rows[i].filledCount() > 1) {
            return i;
        }
        // A lone "Teams" may be the title above the real header.
        lone = lone < 0 || nameHeading(rows[i].text()) == Role::Name ? i : lone;
    }
    return lone;
}

/// Without a header, a title needs two signs: any one of them alone also fits a name.
qsizetype titleRowCount(const Rows& rows, int usual) {
    qsizetype count = 0;
    for (qsizetype i = 0; i + 1 < rows.size() && i < mostTitleRows; ++i) {
        const QString text = rows[i].text();
        const bool narrow = rows[i].filledCount() == 1 && usual > 1;
        const bool worded = looksLikeTitle(text);
        const bool apart = rows[i + 1].afterBlank && !rows.value(i + 2).afterBlank;
        if (text.endsWith(u':') || text.endsWith(u'：') || narrow + worded + apart > 1) {
            count = i + 1;
        } else if (!narrow && !worded) {
            break;
        }
    }
    return count;
}

/// Where the names end: at a total, a closing remark, or another table.
qsizetype endOfNames(const Rows& rows, qsizetype start, int usual, Reading& reading) {
    for (qsizetype i = start + 1; reading.hasHeader() && i < rows.size(); ++i) {
        const bool titled = rows[i - 1].filledCount() == 1 && rows[i - 1].afterBlank;
        if ((titled || rows[i].afterBlank) && isWideHeader(rows[i]) &&
            rows[i].filled() != reading.header.filled()) {
            reading.doubt({rows[i].asEntry()},
                          Reading::tr("Another table begins with %1, and was left out."));
            return i - titled;
        }
    }
    const auto isFooter = [usual](const Row& row) {
        const QStringList cells = row.filled();
        const bool counts = cells.size() > 1 && !looksLikeName(cells.last());
        const bool remark = cells.size() == 1 && usual > 1 && looksLikeTitle(cells.first());
        return (isTotal(cells.first()) && (row.afterBlank || counts)) || (remark && row.afterBlank);
    };
    qsizetype end = rows.size();
    while (end > start + 2 && isFooter(rows[end - 1])) {
        --end;
    }
    return end;
}

/// One word all the way down is no name.
bool holdsNames(const Rows& body, int column) {
    const Rows sample = body.mid(0, sampleRows);
    const auto cellOf = [column](const Row& row) { return row.cell(column); };
    const auto repeats = std::ranges::count(sample, cellOf(sample.first()), cellOf);
    const auto filled = sample.size() - std::ranges::count(sample, QString(), cellOf);
    return mostly(sample, column, looksLikeName) && (repeats < 3 || repeats < filled);
}

/// Each way to read names that the headings offer, or else the cells.
QList<QList<int>> waysToRead(Table& table, const Rows& body) {
    const Row& header = table.header;
    QMap<Role, QList<int>> headed;
    for (int column = 0, width = table.width(); column < width; ++column) {
        headed[nameHeading(header.cell(column))] << column;
    }
    QList<int> whole = headed[Role::Name];
    QList<int> first = headed[Role::FirstName];
    QList<int> last = headed[Role::LastName];
    // A Spanish surname has two parts, side by side.
    const int secondParts = last.size() == 2 && last[1] == last[0] + 1 ? 1 : 0;
    // Beside "Vorname" or "Surname", a plain "Name" is the other half.
    const bool isHalf = whole.size() == 1 && first.size() + last.size() == 1 + secondParts;
    if (isHalf) {
        std::swap(whole, first.isEmpty() ? first : last);
    }
    for (const int column : headed[Role::None]) {
        const QString& heading = header.cell(column);
        const bool isMerged = heading.isEmpty() && whole == QList{column - 1};
        if ((isMerged ||
             ((isHalf || !whole.isEmpty()) && heading.contains(u"name", Qt::CaseInsensitive))) &&
            holdsNames(body, column)) {
            table.doubt(
                Reading::tr("Column %1 may be a part of the names too, or be meant instead.")
                    .arg(table.describe({column})),
                Remedy::Column);
        }
    }
    QList<QList<int>> ways;
    if (first.size() == 1 && last.size() == 1 + secondParts) {
        const bool familyFirst = header.cell(last[0]).front().script() == QChar::Script_Han;
        ways << (familyFirst ? last + first : first + last);
    } else {
        whole += first + last;
    }
    whole += headed[Role::Entrant];
    if (ways.isEmpty() && whole.isEmpty()) {
        whole = headed[Role::None] + headed[Role::Club];
        whole.removeIf([&](int column) { return !holdsNames(body, column); });
    }
    for (const int column : whole) {
        ways << QList{column};
    }
    return ways;
}

} // namespace

Rows rowsOfNames(Table& table) {
    Rows rows = table.rows;
    rows.removeIf([](const Row& row) {
        return isDecoration(row.text()) && nameHeading(row.cell(0)) == Role::None;
    });
    const int usual = usualFilledCount(rows);
    const qsizetype header = nameHeaderIn(rows, table.choices);
    table.setHeader(rows.value(header));
    const qsizetype start = header < 0 ? titleRowCount(rows, usual) : header + 1;
    QSet<int> usualLines;
    for (qsizetype i = start, end = endOfNames(rows, start, usual, table); i < end; ++i) {
        // The header may come again, under a title.
        const bool isTitle = header >= 0 && rows[i].filledCount() == 1 && usual > 1;
        if (rows[i].cells != table.header.cells &&
            !(isTitle && rows.value(i + 1).cells == table.header.cells)) {
            usualLines << rows[i].line;
        }
    }
    Rows body;
    Entries skipped;
    for (const Row& row : table.rows) {
        if (table.lets(row, usualLines.contains(row.line))) {
            body << row;
        } else if (!usualLines.contains(row.line) && row.line != table.header.line) {
            skipped << row.asEntry();
        }
    }
    table.note(skipped, Reading::tr("%n line(s) looked like a title, a remark or a total, and not "
                                    "like a name. Left out: %1.",
                                    nullptr, skipped.size()));
    if (header >= 0 && !table.lets(table.header, false)) {
        table.note({table.header.asEntry()},
                   Reading::tr("%1 was taken as the header, not as a name."));
    }
    return body;
}

QList<int> columnsOfNames(Table& table, const Rows& body) {
    const QString wanted = table.choices.column.trimmed();
    if (wanted.isEmpty()) {
        const QList<QList<int>> ways = waysToRead(table, body);
        if (ways.size() != 1) {
            table.refuse(
                Reading::tr("It is not clear which column holds the names. The columns are %1.")
                    .arg(table.describe()),
                Remedy::Column);
        }
        return ways.value(0);
    }
    QList<int> columns;
    for (const QString& part :
         table.columnsCalled(wanted).size() == 1 ? QStringList{wanted} : wanted.split(u'+')) {
        columns << table.columnCalled(part.trimmed(), Remedy::Column);
    }
    return columns;
}

} // namespace matchwork::ui
