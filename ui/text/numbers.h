#pragma once

#include "ui/text/problem.h"

#include <matchwork/base/natural.h>

#include <QStringList>

/// Reads numbers and keywords as people type them.
namespace matchwork::ui {

/// The digits of a whole number of any length, without grouping or leading zeros. It reads
/// "9,876,543,210", "9 876 543 210", "1_000" and "007", and refuses what could mean two things.
Checked<QString> readDigits(const QString& text);

Checked<int> readNumber(const QString& text, int least, int most);

inline constexpr int mostDigits = 20'000;

Checked<Natural> readNatural(const QString& text);

/// Reads "3,4,5" or "3 4 5": here a comma or a space always separates.
Checked<std::vector<int>> readNumberList(const QString& text, int least, int most);

/// With its digits grouped. One of more than `longest` digits loses its middle.
QString writeNatural(const Natural& number, int longest = 30);

/// In full up to `longest` digits, and beyond that as ">10¹²".
QString writeRoughly(const Natural& number, int longest);

/// "10¹²"
QString powerOfTen(int exponent);

/// The index of the keyword that `text` names, in any case.
Checked<int> readChoice(const QString& text, const QStringList& keywords);

/// "1, 2 or 3" and "1, 2 and 3". A long list loses its middle: "1, 2, 3, … or 40".
QString listOfAlternatives(const QStringList& items, qsizetype longest = 6);
QString listOfAll(const QStringList& items, qsizetype longest = 6);

template <typename Numbers>
QStringList asTexts(const Numbers& numbers) {
    QStringList texts;
    for (const auto number : numbers) {
        texts.append(QString::number(number));
    }
    return texts;
}

} // namespace matchwork::ui
