#pragma once

#include "ui/tournament/import/schedule_file/schedule_file.h"

#include <QHash>

#include <array>

namespace matchwork::ui {

/// Collects the dates, times, results and courts of matches as text, each spelling once. It reads
/// them at the end, because only the whole file can show whether 4/5/2027 is in April or in May.
class MatchDetails {
public:
    explicit MatchDetails(Reading& reading) : reading_(reading) {}

    /// For the next match of the round with that index.
    void add(int round, const MatchLine& match, int line);

    /// Adds them to the file. Without rounds all matches are in the first, and get rounds in order
    /// of time.
    void finish(ScheduleFile& file, bool hasRounds);
    void dropFirstRound() { rounds_.erase(rounds_.begin(), rounds_.begin() + !rounds_.empty()); }

private:
    using Index = quint16;

    /// Each text with its first line. The empty one has index 0.
    struct Spellings {
        Entries entries{Entry()};
        QHash<QString, Index> indexes;

        Index indexOf(const QString& text, int line);
    };

    struct Stamp {
        Index date = 0;
        Index time = 0;
        Index result = 0;
        Index court = 0;
    };

    void continueDates();
    void readDates();
    void readTimes();
    MatchTime timeOf(Stamp stamp) const;
    void formRounds(ScheduleFile& file);
    void addRecords(ScheduleFile& file) const;

    Reading& reading_;
    Spellings dateTexts_;
    Spellings timeTexts_;
    Spellings resultTexts_;
    Spellings courtTexts_;
    std::vector<MatchTime> dates_;
    std::vector<QTime> times_;
    std::vector<std::vector<Stamp>> rounds_;
};

} // namespace matchwork::ui
