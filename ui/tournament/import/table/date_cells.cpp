#include "ui/tournament/import/table/date_cells.h"

#include "ui/tournament/import/table/words.h"
#include "ui/tournament/model/timetable.h"

#include <QHash>
#include <QLocale>

#include <algorithm>

namespace matchwork::ui {
namespace {

QString plainDate(const QString& cell) {
    return cell.size() > 60 ? QString()
                            : cell.normalized(QString::NormalizationForm_KC).simplified().toLower();
}

/// Months by their number, and 0 for the other words that may stand in a date.
QHash<QString, int> dateWords() {
    QHash<QString, int> words{{"mrz", 3}, {"sept", 9}};
    const auto add = [&words](const QString& word, int month) {
        int& meaning = words[word.toLower().remove(u'.')];
        meaning = std::max(meaning, month);
    };
    for (const QString& filler : QString("st nd rd th er of de on at am um 年 月 日").split(u' ')) {
        add(filler, 0);
    }
    for (const auto language :
         {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish}) {
        for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat}) {
            for (int number = 1; number <= 12; ++number) {
                add(QLocale(language).dayName(number, format), 0);
                add(QLocale(language).monthName(number, format), number);
                add(QLocale(language).standaloneMonthName(number, format), number);
            }
        }
    }
    return words;
}

QDate dateOf(const QString& year, int month, const QString& day) {
    // The POSIX rule for two digits.
    const int century = year.size() != 2 ? 0 : (year.toInt() < 69 ? 2000 : 1900);
    const QDate date(century + year.toInt(), month, day.toInt());
    return year.size() > 4 || date.year() < MatchTime::firstYear ? QDate() : date;
}

void readDay(const QString& text, QDate near, DateReadings& readings) {
    static const QRegularExpression token(R"([0-9]+|\p{L}+)");
    static const QHash<QString, int> words = dateWords();
    QStringList numbers;
    int month = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.captured().front().isDigit()) {
            numbers << match.captured();
        } else if (!words.contains(match.captured())) {
            return;
        } else if (const int named = words[match.captured()]; named > 0) {
            month = named; // The later one wins, because "mar" in front is also a Tuesday.
        }
    }
    if (numbers.size() == 1 && numbers[0].size() == 8) {
        readings.byOrder.fill(dateOf(text.left(4), text.mid(4, 2).toInt(), text.mid(6)));
    } else if (numbers.size() == 1 && month > 0 && near.isValid()) {
        const int year = near.year() + (near.month() - month) / 7;
        readings.byOrder.fill(dateOf(QString::number(year), month, numbers[0]));
        readings.lacksYear = true;
    } else if (numbers.size() == 2 && month > 0) {
        const int year = numbers[0].size() == 4 ? 0 : 1;
        readings.byOrder.fill(dateOf(numbers[year], month, numbers[1 - year]));
    } else if (numbers.size() == 3 && numbers[0].size() == 4) {
        readings.byOrder.fill(dateOf(numbers[0], numbers[1].toInt(), numbers[2]));
    } else if (numbers.size() == 3) {
        const QDate dayFirst = dateOf(numbers[2], numbers[1].toInt(), numbers[0]);
        readings.byOrder = {dayFirst, dateOf(numbers[2], numbers[0].toInt(), numbers[1]),
                            dateOf(numbers[0], numbers[1].toInt(), numbers[2])};
        // "4.5.2027" is written only with the day first.
        if (dayFirst.isValid() && text.contains(numbers[0] + u'.')) {
            readings.byOrder = {dayFirst};
        }
    }
}

} // namespace

bool DateReadings::isDate() const {
    return std::ranges::any_of(byOrder, [](QDate date) { return date.isValid(); });
}

QDate DateReadings::agreed(unsigned orders) const {
    QDate day;
    for (unsigned order = 0; order < byOrder.size(); ++order) {
        if (((orders >> order) & 1) != 0 && byOrder[order].isValid()) {
            if (day.isValid() && day != byOrder[order]) {
                return {};
            }
            day = byOrder[order];
        }
    }
    return day;
}

DateReadings readDateCell(const QString& cell, QDate near) {
    static const CellShape withTime(
        R"((?<day>.*?)[t ,](?<time>\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[ap]\.?m\.?| uhr)?))"
        R"( ?(?<zone>z|utc|gmt|[+\-]\d\d(:?\d\d)?)?)");
    const QString text = plainDate(cell);
    const auto match = withTime.in(text);
    DateReadings readings{.time = readTimeCell(match.captured("time")),
                          .hasZone = match.hasCaptured("zone")};
    readDay(match.hasMatch() ? match.captured("day") : text, near, readings);
    return readings;
}

bool looksLikeDate(const QString& cell) {
    return readDateCell(cell, QDate(2000, 6, 1)).isDate();
}

QTime readTimeCell(const QString& cell) {
    static const QRegularExpression extras(R"((?<=:\d\d:\d\d)[.,]\d+|(?<=[ap])\.|(?<=m)\.| )");
    const QString text = plainDate(cell).remove(extras).replace("uhr", "h");
    for (const char* format : {"H:mm", "H:mm:ss", "h:mmap", "h:mm:ssap", "h.mmap", "hap", "H.mm",
                               "H'h'mm", "H'h'", "H:mm'h'", "H.mm'h'"}) {
        if (const QTime time =
                text.isEmpty() || !text[0].isDigit() ? QTime() : QLocale::c().toTime(text, format);
            time.isValid()) {
            return time;
        }
    }
    return {};
}

} // namespace matchwork::ui
