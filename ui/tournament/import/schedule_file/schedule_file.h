#pragma once

#include "ui/tournament/import/table/table.h"
#include "ui/tournament/model/match_records.h"

#include <matchwork/schedule/match.h>

#include <vector>

namespace matchwork::ui {

/// Somebody's schedule as it is written, faults and all.
struct ScheduleFile {
    static constexpr int mostMatches = 5'000'000; ///< The largest season has 4,192,256.
    static constexpr int mostRounds = 100'000;

    /// Team k is `names[k - 1]`. They are in order of first appearance, or in numeric order if all
    /// are whole numbers.
    QStringList names;
    std::vector<Round> rounds; ///< A round that the file skips is empty.
    /// Parallel to `rounds`, or empty if the file has no dates.
    std::vector<std::vector<MatchTime>> times;
    MatchRecords records; ///< The results and the courts.
    int courts = 0;       ///< The highest.
    Failure unreadResult; ///< The first cell that has digits but no score. Its match has no result.
    QString title;        ///< What stands above the table, if anything.
};

/// Reads a table with a match in each row, or refuses it.
ScheduleFile readSchedule(Table& table);

} // namespace matchwork::ui
