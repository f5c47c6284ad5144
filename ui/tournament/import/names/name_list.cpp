#include "ui/tournament/import/names/name_list.h"

#include "ui/tournament/import/names/name_layout.h"
#include "ui/tournament/import/table/separator.h"

#include <matchwork/schedule/validator.h>

#include <algorithm>

namespace matchwork::ui {
namespace {

void readAllRows(Table& table) {
    // A filter may pick one class from the list of a whole school.
    constexpr int mostRows = 10 * mostTeams;
    qsizetype roomForCells = 2'000'000;
    table.rows.clear();
    table.forEachRow([&](const Row& row) {
        table.rows << row;
        roomForCells -= row.cells.size();
        return (table.rows.size() <= mostRows && roomForCells >= 0) ||
               table.refuse(tooManyNames().message);
    });
}

/// A row that is empty where most are filled may be no entrant, like a gradebook's maximum points.
/// Nor may a first or last row that stands apart.
QSet<int> linesUnlikeTheRest(const Table& table, const Rows& body) {
    QMap<int, int> gapsByLine;
    for (int column = 0, width = std::min(table.width(), 100); column < width; ++column) {
        Rows gaps = body;
        gaps.removeIf([column](const Row& row) { return !row.cell(column).isEmpty(); });
        for (const Row& row : 2 * gaps.size() < body.size() ? gaps : Rows()) {
            ++gapsByLine[row.line];
        }
    }
    const qsizetype last = body.size() - 1;
    QSet<int> lines;
    for (qsizetype i = 0; i <= last; ++i) {
        const Row& row = body[i];
        const bool isApart =
            last > 1 && (i == 0 ? body[1].afterBlank && !body[2].afterBlank
                                : i == last && row.afterBlank && !body[i - 1].afterBlank);
        const bool mayHead =
            i == 0 && last > 0 && !table.hasHeader() &&
            (looksLikeTitle(row.text()) ||
             (row.filledCount() > 1 && std::ranges::all_of(row.filled(), looksLikeName)));
        if (isApart || mayHead || gapsByLine.value(row.line) > (row.filledCount() == 1 ? 0 : 1)) {
            lines << row.line;
        }
    }
    return lines;
}

/// UTF-8 that was once read as Latin-1 is still valid UTF-8 when turned back.
bool looksDamaged(const Entry& entry) {
    const QByteArray bytes = entry.text.toLatin1();
    return entry.text.contains(QChar::ReplacementCharacter) ||
           (QString::fromLatin1(bytes) == entry.text && bytes.isValidUtf8() &&
            QString::fromUtf8(bytes) != entry.text);
}

void noteDoubts(Table& table, const Rows& body, const Entries& entries) {
    static const CellShape namesGroup("$groupName");
    const auto those = [&](const auto& applies) {
        Entries found;
        std::ranges::copy_if(entries, std::back_inserter(found), applies);
        return found;
    };
    const QSet<int> odd = linesUnlikeTheRest(table, body);
    const bool ofGroups = std::ranges::all_of(entries, std::ref(namesGroup), &Entry::text);
    const auto mayBeNoName = [&](const Entry& entry) {
        const auto& [text, line] = entry;
        return !table.choices.lines.contains(line) &&
               (odd.contains(line) || headingOf(text, Purpose::Names) != Role::None ||
                text.endsWith(u':') || isTotal(text) || (!ofGroups && namesGroup(text)));
    };
    table.doubt(those(mayBeNoName),
                Reading::tr("This may be a heading or a remark, but was kept among the names: %1."),
                Remedy::LeaveOut);
    table.note(
        those([](const Entry& entry) { return entry.text.contains(u'\n'); }),
        Reading::tr("Text in quotation marks that spans lines was joined into one name: %1."));
    table.note(those(looksDamaged),
               Reading::tr("Letters seem to have been damaged when the list was saved: %1."));
    if (table.separator == noSeparator) {
        const auto couldSplit = [](const Entry& entry) {
            return std::ranges::find_first_of(entry.text, separators) != entry.text.end();
        };
        table.note(
            those(couldSplit),
            Reading::tr("Each line was read as one name, and not split at its punctuation: %1."));
        if (std::ranges::any_of(body, &Row::quoted)) {
            table.note(Reading::tr("Quotation marks around whole names were removed."));
        }
    }
    for (int column = 0; column < table.header.cells.size(); ++column) {
        for (const Row& row : headingOf(table.header.cell(column), Purpose::Names) == Role::Category
                                  ? body
                                  : Rows()) {
            table.collectCategory(row, column);
        }
    }
    table.noteCategories();
}

Entries entriesInColumns(Table& table, const Rows& body) {
    // A stray separator moves the cells after it, so the column can no longer be trusted.
    const qsizetype width = table.header.cells.size();
    for (const Row& row : width > 1 && table.separator != u'\t' ? body : Rows()) {
        if (row.isWiderThan(width)) {
            table.refuse(
                Reading::tr("Line %1 has more cells than the header. If a name contains “%2”, put "
                            "it in double quotation marks; otherwise give each column a heading.")
                    .arg(QString::number(row.line), QString(table.separator)));
            return {};
        }
    }
    const QList<int> columns = columnsOfNames(table, body);
    if (table.refusal) {
        return {};
    }
    for (const int column : columns) {
        table.roles[column] = column == columns.first() ? Role::FirstName : Role::Name;
    }
    table.roles[columns.last()] = columns.size() == 1 ? Role::Name : Role::LastName;
    table.note((columns.size() == 1 ? Reading::tr("The names were taken from column %1.")
                                    : Reading::tr("Each name was joined from columns %1."))
                   .arg(table.describe(columns)));
    Entries entries;
    Entries nameless;
    for (const Row& row : body) {
        Row parts;
        for (const int column : columns) {
            parts.cells << row.cell(column);
        }
        const QString name = parts.filled().join(u' ');
        name.isEmpty() ? nameless << row.asEntry() : entries << Entry{name, row.line};
    }
    table.note(nameless, Reading::tr("%n line(s) had no name in that column. Left out: %1.",
                                     nullptr, nameless.size()));
    return entries;
}

Entries entriesIn(Table& table, const Rows& body) {
    const auto isSingle = [](const Row& row) { return row.filledCount() == 1; };
    const bool hasColumns = table.header.filledCount() > 1;
    const bool isOneLine = body.size() == 1 && !isSingle(body[0]) && !hasColumns;
    if (!body.isEmpty() && !isOneLine &&
        (hasColumns || !table.choices.column.isEmpty() || !std::ranges::all_of(body, isSingle))) {
        return entriesInColumns(table, body);
    }
    // A plain list may be indented with tabs, or have a comma after each name.
    Entries entries;
    for (const Row& row : body) {
        for (int column = 0; column < row.cells.size(); ++column) {
            if (!row.cell(column).isEmpty()) {
                entries.append({row.cell(column), row.line});
                table.roles[column] = Role::Name;
            }
        }
    }
    if (isOneLine) {
        table.note(Reading::tr("Line %1 was split into %n name(s).", nullptr, entries.size())
                       .arg(body[0].line));
    }
    return entries;
}

/// Removes bullets or rising numbers if every entry has one: "1. FC Nordstadt" is a name. Up to two
/// unmarked lines above such a list are its title.
Entries withoutListMarkers(const Entries& entries, Reading& reading) {
    static const CellShape item("$listItem");
    const auto isMarked = [](const Entry& entry) { return item(entry.text); };
    const qsizetype titles = std::ranges::find_if(entries, isMarked) - entries.begin();
    Entries names;
    Entries skipped = entries.first(titles);
    bool fits = entries.size() - titles > (titles == 0 ? 1 : 2) && titles <= 2;
    int last = -1;
    int bullets = 0;
    for (qsizetype i = titles; fits && i < entries.size(); ++i) {
        const auto match = item.in(entries[i].text);
        const int number = match.hasCaptured("letter")
                               ? match.captured("letter").front().unicode() - u'a' + 1
                               : QString(match.captured("number") + match.captured("bare")).toInt();
        bullets += match.hasCaptured("bullet");
        // "1860 Oststadt" and "1899 Weststadt" rise too, so bare numbers must count 1, 2, 3.
        fits = bullets > 0 ? bullets == i - titles + 1
                           : match.hasMatch() && number > last &&
                                 (i > titles || titles == 0 || number <= 1) &&
                                 (!match.hasCaptured("bare") || number == i - titles + 1);
        last = number;
        const QString name = trimmedCell(match.captured("name"));
        name.isEmpty() ? skipped << entries[i] : names << Entry{name, entries[i].line};
    }
    if (!fits && 2 * std::ranges::count_if(entries, isMarked) > entries.size()) {
        reading.note(Reading::tr("Numbers or bullets at the start were kept as part of the names, "
                                 "because they do not run through the whole list."));
    }
    // "1.", "2." and "3." are all the name that some teams have.
    if (!fits || names.isEmpty()) {
        return entries;
    }
    reading.note(bullets > 0 ? Reading::tr("The bullets before the names were removed.")
                             : Reading::tr("The numbering before the names was removed."));
    reading.note(skipped, Reading::tr("%n line(s) held no item of the list. Left out: %1.", nullptr,
                                      skipped.size()));
    return names;
}

QString keyOf(const Entry& entry) {
    return comparisonKey(entry.text.left(1000));
}

Entries withoutMarkersAndUnwanted(Entries entries, Reading& reading) {
    QStringList missing = reading.choices.leaveOut;
    const auto leaveOut = [&] {
        for (const QString& name : reading.choices.leaveOut) {
            const QString key = keyOf({name});
            if (entries.removeIf([&](const Entry& entry) { return keyOf(entry) == key; }) > 0) {
                missing.removeAll(name);
            }
        }
    };
    // A heading may stand in the way of the numbering, and a name may be given without its number.
    leaveOut();
    entries = withoutListMarkers(entries, reading);
    leaveOut();
    if (!missing.isEmpty()) {
        reading.refuse(Reading::tr("“%1” cannot be left out, because it is not in the list.")
                           .arg(excerpt(missing.first())));
    }
    return entries;
}

} // namespace

QStringList readNames(Table& table) {
    readAllRows(table);
    const Rows body = table.refusal ? Rows() : rowsOfNames(table);
    const Entries all = withoutMarkersAndUnwanted(entriesIn(table, body), table);
    QSet<QString> keys;
    Entries distinct;
    std::ranges::copy_if(all, std::back_inserter(distinct), [&](const Entry& entry) {
        return (keys << keyOf(entry)).size() > distinct.size();
    });
    const Entries& entries = table.choices.unique ? distinct : all;
    for (const Entry& entry : entries) {
        table.usedLines << entry.line;
    }
    noteDoubts(table, body, distinct);
    const auto names = checkedNames(entries, table.choices.oneIsEnough);
    if (!names) {
        const bool isFilteredOut = all.isEmpty() && !table.choices.where.isEmpty();
        table.refuse(names.error().message, distinct.size() < entries.size() ? Remedy::Unique
                                            : isFilteredOut                  ? Remedy::Where
                                                                             : Remedy::None);
    }
    return table.refusal ? QStringList() : *names;
}

} // namespace matchwork::ui
