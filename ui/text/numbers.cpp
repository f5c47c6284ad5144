#include "ui/text/numbers.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace matchwork::ui {
namespace {

struct Numbers {
    Q_DECLARE_TR_FUNCTIONS(Numbers)
};

/// Full-width digits, the digits of other scripts and every kind of space become plain ones.
QString inPlainCharacters(const QString& text) {
    QString plain;
    for (const QChar character : text.trimmed()) {
        if (character.isDigit()) {
            plain += QChar(u'0' + character.digitValue());
        } else if (character.isSpace()) {
            plain += u' ';
        } else {
            plain += character == u'−' ? u'-' : character == u'’' ? u'\'' : character;
        }
    }
    return plain;
}

bool isDigits(const QString& text) {
    return !text.isEmpty() &&
           std::ranges::all_of(text, [](QChar character) { return character.isDigit(); });
}

/// Thousands, or the Indian way: pairs before a last group of three.
bool isGroupedRegularly(const QStringList& groups) {
    const auto middleGroupsHave = [&](int size) {
        return groups.front().size() <= size &&
               std::all_of(groups.begin() + 1, groups.end() - 1,
                           [=](const QString& group) { return group.size() == size; });
    };
    return !groups.front().startsWith(u'0') && groups.back().size() == 3 &&
           (middleGroupsHave(3) || middleGroupsHave(2));
}

QString join(QStringList items, const QString& pattern, qsizetype longest) {
    if (items.size() < 2) {
        return items.value(0);
    }
    const QString last = items.takeLast();
    if (items.size() >= longest) {
        items = items.first(3) << QStringLiteral("…");
    }
    return pattern.arg(items.join(Numbers::tr(", ", "between the items of a list")), last);
}

} // namespace

Checked<QString> readDigits(const QString& text) {
    static const QRegularExpression separators(QStringLiteral("[,. _']"));
    static const QRegularExpression fraction(QStringLiteral(R"(^[\d,. ]*[.,/]\d+$)"));
    QString plain = inPlainCharacters(text);
    const QString quoted = excerpt(text.trimmed());
    if (plain.isEmpty()) {
        return Problem{Numbers::tr("A number is needed here.")};
    }
    if (plain.size() > 1 && plain[0] == u'-' && plain[1].isDigit()) {
        return Problem{Numbers::tr("“%1” is negative, and a count cannot be.").arg(quoted)};
    }
    if (plain.startsWith(u'+')) {
        plain.remove(0, 1);
    }

    const qsizetype firstSeparator = plain.indexOf(separators);
    const QChar separator = firstSeparator < 0 ? u'_' : plain[firstSeparator];
    const QStringList groups = plain.split(separator);
    const bool allDigits = std::ranges::all_of(groups, isDigits);
    if (!allDigits || (separator != u'_' && !isGroupedRegularly(groups))) {
        if (fraction.match(plain).hasMatch() && (!allDigits || groups.size() == 2)) {
            return Problem{Numbers::tr("“%1” is not a whole number.").arg(quoted)};
        }
        return Problem{
            allDigits
                ? Numbers::tr("“%1” is not one number: digits go in groups of three.").arg(quoted)
                : Numbers::tr("“%1” is not a number written in digits.").arg(quoted)};
    }
    QString digits = groups.join(QString());
    if (separator == u'.' && groups.size() == 2) {
        return Problem{Numbers::tr("“%1” could be a fraction or %2. Write it without the point.")
                           .arg(quoted, digits)};
    }

    qsizetype zeros = 0;
    while (zeros + 1 < digits.size() && digits[zeros] == u'0') {
        ++zeros;
    }
    return digits.remove(0, zeros);
}

Checked<int> readNumber(const QString& text, int least, int most) {
    const Checked<QString> digits = readDigits(text);
    if (!digits) {
        return digits.error();
    }
    bool fits = false;
    const int number = digits->toInt(&fits);
    if (!fits || number > most) {
        return Problem{Numbers::tr("%1 is too large: the limit is %2.")
                           .arg(excerpt(text.trimmed()), QLocale().toString(most))};
    }
    if (number < least) {
        return Problem{Numbers::tr("%1 is too small: the least is %2.").arg(number).arg(least)};
    }
    return number;
}

Checked<Natural> readNatural(const QString& text) {
    const Checked<QString> digits = readDigits(text);
    if (!digits) {
        return digits.error();
    }
    if (digits->size() > mostDigits) {
        return Problem{Numbers::tr("“%1” is too long: the limit is %2 digits.")
                           .arg(excerpt(text.trimmed()), QLocale().toString(mostDigits))};
    }
    return *Natural::fromDecimal(digits->toStdString());
}

Checked<std::vector<int>> readNumberList(const QString& text, int least, int most) {
    static const QRegularExpression separators(QStringLiteral("[,;，\\s]+"));
    std::vector<int> numbers;
    for (const QString& part : text.split(separators, Qt::SkipEmptyParts)) {
        const Checked<int> number = readNumber(part, least, most);
        if (!number) {
            return number.error();
        }
        numbers.push_back(*number);
    }
    return numbers;
}

QString writeNatural(const Natural& number, int longest) {
    QString digits = QString::fromStdString(number.toDecimal());
    if (digits.size() > longest) {
        constexpr int kept = 6;
        return Numbers::tr("%1…%2 (%Ln digit(s))", nullptr, static_cast<int>(digits.size()))
            .arg(digits.left(kept), digits.right(kept));
    }
    // Four digits read well without a separator.
    for (qsizetype place = digits.size() > 4 ? digits.size() - 3 : 0; place > 0; place -= 3) {
        digits.insert(place, QLocale().groupSeparator());
    }
    return digits;
}

QString writeRoughly(const Natural& number, int longest) {
    const std::string digits = number.toDecimal();
    if (std::ssize(digits) <= longest) {
        return writeNatural(number);
    }
    // Noto Sans has no "≥", and the fonts that stand in for it differ in width.
    const bool isPower = digits.find_last_not_of('0') == 0 && digits.front() == '1';
    return (isPower ? "" : ">") + powerOfTen(static_cast<int>(digits.size()) - 1);
}

QString powerOfTen(int exponent) {
    QString text = QStringLiteral("10");
    for (const QChar digit : QString::number(exponent)) {
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    return exponent == 0 ? QStringLiteral("1") : text;
}

Checked<int> readChoice(const QString& text, const QStringList& keywords) {
    for (int index = 0; index < keywords.size(); ++index) {
        if (keywords[index].compare(text.trimmed(), Qt::CaseInsensitive) == 0) {
            return index;
        }
    }
    return Problem{Numbers::tr("“%1” is not known. Use %2.")
                       .arg(excerpt(text), listOfAlternatives(keywords, keywords.size()))};
}

QString listOfAlternatives(const QStringList& items, qsizetype longest) {
    return join(items, Numbers::tr("%1 or %2"), longest);
}

QString listOfAll(const QStringList& items, qsizetype longest) {
    return join(items, Numbers::tr("%1 and %2"), longest);
}

} // namespace matchwork::ui
