#include "ui/tournament/import/schedule_file/match_details.h"

#include "ui/tournament/import/table/date_cells.h"
#include "ui/tournament/model/csv_cell.h"
#include "ui/tournament/model/score_text.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace matchwork::ui {
namespace {

constexpr int mostDetails = std::numeric_limits<quint16>::max();

/// Two cells come joined by a tab.
Checked<Score> scoreIn(const QString& text) {
    const QStringList sides = text.split(u'\t');
    const Checked<Score> read =
        sides.size() == 2 ? readSides(withoutFormulaGuard(sides[0]), withoutFormulaGuard(sides[1]))
                          : readScore(withoutFormulaGuard(text));
    // Fewer rallies than games are the score at half-time.
    const bool isHalfTime =
        read && read->homeRallies <= read->home && read->awayRallies <= read->away;
    return isHalfTime ? Score{read->home, read->away, read->isWalkover} : read;
}

/// Courts keep their numbers if each has one of its own, and else are numbered as they appear.
std::vector<int> courtNumbers(const Entries& entries, Reading& reading) {
    static const CellShape numbered(R"(\D*(?<number>[0-9]{1,4})(\.0?)?)");
    std::vector<int> numbers;
    for (const Entry& entry : entries) {
        numbers.push_back(numbered.in(entry.text).captured("number").toInt());
    }
    if (QSet(numbers.begin(), numbers.end()).size() < entries.size()) {
        std::iota(numbers.begin(), numbers.end(), 0);
        reading.note(entries.mid(1), Reading::tr("The courts were numbered in this order: %1."));
    }
    return numbers;
}

/// With the year first, 06/03/27 and 20/03/27 are 14 years apart, so that order is not meant.
unsigned withoutLongSeasons(unsigned orders, const std::vector<DateReadings>& readings) {
    constexpr unsigned yearFirst = 4;
    std::set<int> years;
    for (const DateReadings& date : readings) {
        if (date.isDate()) {
            years.insert(date.byOrder[2].year());
        }
    }
    const bool isLong = !years.empty() && *years.rbegin() - *years.begin() > 10;
    return isLong && orders != yearFirst ? orders & ~yearFirst : orders;
}

} // namespace

MatchDetails::Index MatchDetails::Spellings::indexOf(const QString& text, int line) {
    const Index known = text.isEmpty() ? 0 : indexes.value(text);
    if (known > 0 || text.isEmpty() || entries.size() > mostDetails) {
        return known;
    }
    entries.append({text, line});
    return *indexes.insert(text, static_cast<Index>(entries.size() - 1));
}

void MatchDetails::add(int round, const MatchLine& match, int line) {
    rounds_.resize(std::max<std::size_t>(rounds_.size(), round + 1));
    rounds_[round].push_back(
        {dateTexts_.indexOf(match.date, line), timeTexts_.indexOf(match.time, line),
         resultTexts_.indexOf(match.result, line), courtTexts_.indexOf(match.court, line)});
}

/// Where no date stands twice in a row, an empty cell is a merged one, and not an open date.
void MatchDetails::continueDates() {
    const auto repeats = [](const std::vector<Stamp>& stamps) {
        const auto same = [](Stamp above, Stamp below) {
            return above.date != 0 && above.date == below.date;
        };
        return std::ranges::adjacent_find(stamps, same) != stamps.end();
    };
    if (std::ranges::any_of(rounds_, repeats)) {
        return;
    }
    Entries continued;
    for (std::vector<Stamp>& stamps : rounds_) {
        for (std::size_t index = 1; index < stamps.size(); ++index) {
            if (const Index above = stamps[index - 1].date; above != 0 && stamps[index].date == 0) {
                stamps[index].date = above;
                continued = continued.isEmpty() ? Entries{dateTexts_.entries[above]} : continued;
            }
        }
    }
    reading_.note(continued,
                  Reading::tr("Matches without a date got the one above them, such as %1."));
}

void MatchDetails::readDates() {
    std::vector<DateReadings> readings;
    unsigned orders = 7; // A bit for each order under which every date of the file exists.
    QDate last;
    for (const Entry& entry : dateTexts_.entries) {
        const DateReadings& date = readings.emplace_back(readDateCell(entry.text, last));
        last = date.agreed().isValid() ? date.agreed() : last;
        for (unsigned order = 0; date.isDate() && order < date.byOrder.size(); ++order) {
            orders &= date.byOrder[order].isValid() ? ~0U : ~(1U << order);
        }
    }
    const std::optional<int> chosen = reading_.choices.dateOrder;
    orders = chosen ? 1U << *chosen : withoutLongSeasons(orders, readings);
    Entries unreadable;
    Entries ambiguous;
    Entries yearless;
    for (const Entry& entry : dateTexts_.entries) {
        const DateReadings& date = readings[dates_.size()];
        // In a file that mixes orders, each date has to speak for itself.
        dates_.push_back(
            {date.agreed(orders).isValid() ? date.agreed(orders) : date.agreed(), date.time});
        if (date.lacksYear || (!entry.text.isEmpty() && dates_.back().date.isNull())) {
            (!date.isDate() ? unreadable : (date.lacksYear ? yearless : ambiguous)) << entry;
        }
    }
    reading_.note(yearless, Reading::tr("The year was taken from the date before it for %1."));
    reading_.doubt(
        ambiguous,
        Reading::tr("%n date(s) left out, because the order of day, month and year is not "
                    "clear: %1. Write dates like 2027-01-31.",
                    nullptr, ambiguous.size()),
        Remedy::DateOrder);
    reading_.note(unreadable,
                  Reading::tr("%n date(s) could not be read: %1. Write dates like 2027-01-31.",
                              nullptr, unreadable.size()));
    if (std::ranges::any_of(readings, &DateReadings::hasZone)) {
        reading_.note(
            Reading::tr("Times were taken as they are written, without their time zone."));
    }
}

void MatchDetails::readTimes() {
    static const CellShape withoutPm(R"([1-6][:.]\d\d)");
    Entries unreadable;
    Entries atNight;
    for (const Entry& entry : timeTexts_.entries) {
        if (times_.emplace_back(readTimeCell(entry.text)).isNull() && !entry.text.isEmpty()) {
            unreadable << entry;
        } else if (withoutPm(entry.text)) {
            atNight << entry;
        }
    }
    reading_.doubt(
        atNight,
        Reading::tr("Read as before dawn: %1. For the afternoon, write times like 13:00."));
    reading_.note(unreadable,
                  Reading::tr("%n time(s) could not be read: %1. Write times like 19:30.", nullptr,
                              unreadable.size()));
}

MatchTime MatchDetails::timeOf(Stamp stamp) const {
    const MatchTime day = dates_[stamp.date];
    return {day.date, times_[stamp.time].isValid() ? times_[stamp.time] : day.time};
}

/// A round ends before a team would play again. Matches at one time stay in one round, so a team
/// that has two of them shows as a fault.
void MatchDetails::formRounds(ScheduleFile& file) {
    const Round matches = std::move(std::exchange(file.rounds, {}).front());
    rounds_.resize(1);
    rounds_[0].resize(matches.size());
    const std::vector<Stamp> stamps = std::move(std::exchange(rounds_, {}).front());
    std::vector<std::pair<qint64, int>> order;
    qint64 second = 0; // A match without a date stays behind the one above it.
    for (int index = 0; index < std::ssize(matches); ++index) {
        const auto [date, time] = timeOf(stamps[index]);
        second = date.isNull() ? second
                               : date.toJulianDay() * 86'400 + time.msecsSinceStartOfDay() / 1000;
        order.emplace_back(second, index);
    }
    std::ranges::sort(order);
    std::vector<std::size_t> lastRound(file.names.size() + 1);
    for (auto first = order.begin(); first != order.end();) {
        const MatchTime when = timeOf(stamps[first->second]);
        const auto end = std::find_if(first + 1, order.end(), [&](const auto& each) {
            return when.date.isNull() || when.time.isNull() || timeOf(stamps[each.second]) != when;
        });
        if (std::any_of(first, end, [&](const auto& each) {
                const auto [home, away] = matches[each.second];
                return std::max(lastRound[home], lastRound[away]) == file.rounds.size();
            })) {
            file.rounds.emplace_back();
            rounds_.emplace_back();
        }
        if (file.rounds.size() > ScheduleFile::mostRounds) {
            return;
        }
        for (; first != end; ++first) {
            const Match match = file.rounds.back().emplace_back(matches[first->second]);
            rounds_.back().push_back(stamps[first->second]);
            lastRound[match.home] = lastRound[match.away] = file.rounds.size();
        }
    }
    reading_.note(
        Reading::tr("The matches have no rounds, so they were taken in order of time, or else "
                    "as listed, and grouped into %n round(s).",
                    nullptr, static_cast<int>(file.rounds.size())));
}

void MatchDetails::addRecords(ScheduleFile& file) const {
    static const CellShape blank(R"(\W*$against?\W*)");
    std::vector<std::optional<Score>> scores;
    Entries unplayed;
    for (const Entry& entry : resultTexts_.entries) {
        const Checked<Score> score = scoreIn(entry.text);
        scores.push_back(score ? std::optional(*score) : std::nullopt);
        if (score || blank(entry.text)) {
            continue;
        }
        if (std::ranges::none_of(entry.text, [](QChar each) { return each.isNumber(); })) {
            unplayed << entry;
        } else if (!file.unreadResult) {
            file.unreadResult = Problem{
                Reading::tr("Line %1: %2").arg(QString::number(entry.line), score.error().message)};
            reading_.note(Reading::tr("Results that could not be read were left out. %1")
                              .arg(file.unreadResult->message));
        }
    }
    reading_.note(unplayed, Reading::tr("Taken as not yet played: %1."));
    const std::vector<int> courts = courtNumbers(courtTexts_.entries, reading_);
    file.courts = std::ranges::max(courts);
    for (int round = 1; round <= std::ssize(rounds_); ++round) {
        int index = 0;
        for (const Stamp stamp : rounds_[round - 1]) {
            // A court that follows from the match's place needs no record, but the first shows
            // that there are courts.
            const int court =
                courts[stamp.court] == index + 1 && round > 1 ? 0 : courts[stamp.court];
            if (court > 0 || scores[stamp.result]) {
                file.records.set({round, index}, {.score = scores[stamp.result], .court = court});
            }
            ++index;
        }
    }
}

void MatchDetails::finish(ScheduleFile& file, bool hasRounds) {
    for (const Spellings* texts : {&dateTexts_, &timeTexts_, &resultTexts_, &courtTexts_}) {
        if (texts->entries.size() > mostDetails) {
            reading_.note(
                {texts->entries.last()},
                Reading::tr(
                    "A column has too many different values. New ones after %1 were left out."));
        }
    }
    continueDates();
    readDates();
    readTimes();
    if (!hasRounds) {
        formRounds(file);
    }
    addRecords(file);
    if (std::ranges::none_of(dates_, [](const MatchTime& when) { return when.date.isValid(); })) {
        reading_.note(timeTexts_.entries.mid(1),
                      Reading::tr("Times without a date were left out: %1."));
        return;
    }
    for (std::vector<Stamp>& stamps : rounds_) {
        std::vector<MatchTime>& times = file.times.emplace_back(stamps.size());
        std::ranges::transform(std::exchange(stamps, {}), times.begin(),
                               [this](Stamp stamp) { return timeOf(stamp); });
    }
    file.times.resize(file.rounds.size());
}

} // namespace matchwork::ui
