#include "ui/tournament/import/table/reading.h"

#include <algorithm>
#include <numeric>

namespace matchwork::ui {

int Reading::width() const {
    int width = 0;
    for (const Row& row : rows) {
        for (int column = width; column < row.cells.size(); ++column) {
            width = row.cell(column).isEmpty() ? width : column + 1;
        }
    }
    return width;
}

QStringList Reading::messages() const {
    QStringList all;
    std::ranges::transform(notes, std::back_inserter(all), &Note::message);
    return all;
}

bool Reading::hasDoubts() const {
    return std::ranges::any_of(notes, &Note::isDoubt);
}

void Reading::note(const Entries& entries, const QString& message) {
    if (!entries.isEmpty()) {
        note(message.arg(quotedLines(entries)));
    }
}

void Reading::doubt(const Entries& entries, const QString& message, Remedy remedy) {
    for (const Entry& entry : entries) {
        doubtfulLines << entry.line;
    }
    if (!entries.isEmpty()) {
        doubt(message.arg(quotedLines(entries)), remedy);
    }
}

bool Reading::refuse(const QString& message, Remedy remedy) {
    refusal = refusal.value_or(Note{message, remedy});
    return false;
}

QList<int> Reading::columnsCalled(const QString& wanted) const {
    if (const int number = wanted.toInt(); number >= 1 && number <= width()) {
        return {number - 1};
    }
    QList<int> found;
    for (int column = 0; column < header.cells.size(); ++column) {
        if (header.cell(column).simplified().compare(wanted.simplified(), Qt::CaseInsensitive) ==
            0) {
            found << column;
        }
    }
    return found;
}

int Reading::columnCalled(const QString& wanted, Remedy remedy) {
    const QList<int> found = columnsCalled(wanted);
    if (found.size() == 1) {
        return found.front();
    }
    refuse((found.isEmpty() ? tr("There is no column “%1”. The columns are %2.")
                            : tr("Several columns are headed “%1”: %2. Give a number."))
               .arg(excerpt(wanted), describe(found)),
           remedy);
    return -1;
}

QString Reading::describe(QList<int> columns) const {
    constexpr int mostShown = 12;
    if (columns.isEmpty()) {
        columns.resize(width());
        std::iota(columns.begin(), columns.end(), 0);
    }
    QStringList parts;
    for (const int column : columns.mid(0, mostShown)) {
        const auto top = std::ranges::find_if(rows, [&](const Row& row) {
            return !row.cell(column).isEmpty() && row.line >= header.line;
        });
        parts << tr("%1 (“%2”)")
                     .arg(QString::number(column + 1),
                          top == rows.end() ? "" : excerpt(top->cell(column)));
    }
    return parts.join(u", ") + (columns.size() > mostShown ? ", …" : "");
}

} // namespace matchwork::ui
