#include "ui/tournament/import/table/separator.h"

#include <algorithm>

namespace matchwork::ui {
namespace {

bool hasWideHeader(const Rows& rows, Purpose purpose) {
    constexpr int mostRowsAbove = 30;
    const auto isHeader = [&](const Row& row) { return headingCount(row, purpose) > 1; };
    return std::ranges::any_of(rows.mid(0, mostRowsAbove), isHeader) ||
           (purpose == Purpose::Names && rows[0].filledCount() > 1 &&
            headingCount(rows[0], purpose) > 0);
}

/// Titles and the lines that head a round say nothing about the separator.
Rows withoutAsides(Rows rows, Purpose purpose) {
    bool isAbove = true;
    rows.removeIf([&](const Row& row) {
        const QString& first = row.cell(0);
        isAbove = isAbove && row.cells.size() == 1;
        return (purpose == Purpose::Schedule && sectionHeadedBy(row)) ||
               (isAbove && (looksLikeTitle(first) || isDecoration(first) ||
                            headingOf(first, purpose) != Role::None));
    });
    return rows;
}

/// Whether the commas are those of "Lee, Ann", which no spreadsheet writes.
bool commasBelongToNames(const Rows& rows, const Rows& lines, Purpose purpose) {
    const auto split =
        std::ranges::count_if(rows, [](const Row& row) { return row.cells.size() > 1; });
    const auto inverted = std::ranges::count_if(rows, [&](const Row& row) {
        return row.cells.size() > 1 && row.quoted == 0 &&
               std::ranges::all_of(row.cells, looksLikeName) &&
               (purpose == Purpose::Names ? row.cells.size() == 2
                                          : splitMatch(row.text()).has_value());
    });
    const auto unspaced = std::ranges::count_if(lines, [](const Row& line) {
        return line.cell(0).count(u',') > line.cell(0).count(u", ");
    });
    const bool oneHeading = rows[0].cells.size() == 1 && headingCount(rows[0], purpose) == 1;
    return rows.size() > 1 && 2 * inverted > split && (oneHeading || 2 * unspaced < split);
}

/// Zero if the text is no table under this separator.
qsizetype fitOf(const Rows& rows, QChar separator, Purpose purpose) {
    const Rows body = withoutAsides(rows, purpose);
    const auto split =
        std::ranges::count_if(body, [](const Row& row) { return row.cells.size() > 1; });
    if (split > 0 && hasWideHeader(rows, purpose)) {
        return 2 * rows.size() + split;
    }
    // No name has a tab in it.
    return 2 * split > body.size() || separator == u'\t' ? split : 0;
}

/// A name may have two spaces in it, so that alone makes no table.
bool isLinedUp(const Rows& rows, Purpose purpose) {
    const Rows body = withoutAsides(rows, purpose);
    const auto apart = std::ranges::count_if(body, [](const Row& row) {
        return row.cells.size() > 1 &&
               (roundNumberIn(row.cell(0)) || !splitMatch(row.cells.join(u' ')));
    });
    return hasWideHeader(rows, purpose) ||
           (purpose == Purpose::Schedule && 2 * apart > body.size());
}

} // namespace

QChar settleSeparator(QString& text, Purpose purpose, bool wantsColumns) {
    static const CellShape declaration(R"re(\x{FEFF}?"?sep=(?<mark>[^"])"?[,;\t ]*)re");
    static const QRegularExpression gap(R"((?<=\S) {2,}+(?=\S))");
    if (const auto match = declaration.in(text.left(text.indexOf(u'\n'))); match.hasMatch()) {
        text.remove(0, match.capturedLength());
        return match.captured("mark").front();
    }
    // Whole characters only, since a pattern refuses half of a surrogate pair.
    const QString start = QString::fromUtf8(text.left(500'000).toUtf8());
    const Rows lines = firstRows(start, noSeparator, sampleRows);
    QChar best = noSeparator;
    qsizetype bestFit = 0;
    for (const QChar separator : separators) {
        if (!start.contains(separator)) {
            continue;
        }
        const Rows rows = firstRows(start, separator, sampleRows);
        if (rows.isEmpty()) {
            return separator;
        }
        const qsizetype fit = fitOf(rows, separator, purpose);
        if (fit > bestFit && (separator != u',' || wantsColumns || hasWideHeader(rows, purpose) ||
                              !commasBelongToNames(rows, lines, purpose))) {
            best = separator;
            bestFit = fit;
        }
    }
    if (bestFit == 0 && !lines.isEmpty() && start.size() == text.size() && text.contains(gap)) {
        const QString tabbed = QString(text).replace(gap, "\t");
        if (const Rows rows = firstRows(tabbed, u'\t', sampleRows);
            !rows.isEmpty() && isLinedUp(rows, purpose)) {
            text = tabbed;
            return u'\t';
        }
    }
    return best;
}

} // namespace matchwork::ui
