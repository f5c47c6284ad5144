#pragma once

#include "ui/tournament/import/schedule_file/schedule_file.h"

#include <QHash>

#include <array>

namespace matchwork::ui {

/// Numbers the teams of a schedule as they appear. Spellings that differ only in case or spacing
/// are one team, since a list of names could not hold both.
class TeamRoster {
public:
    /// The number of "BYE" and its like, and of a name that is refused.
    static constexpr int nobody = 0;

    explicit TeamRoster(Reading& reading) : reading_(reading) {}

    /// A cell that `isLiteral` is a team whatever it says.
    int numberOf(const QString& cell, bool isLiteral, int line);
    bool knows(const QString& text) const;

    /// Where a match stands in one cell, "Owls (Hall)" beside "Owls" is a line that was split
    /// badly.
    void doubtLongerNames() const;

    /// Gives the file its names. If all are whole numbers they are sorted, and the rounds follow.
    void finish(ScheduleFile& file) const;

private:
    int numberOfNewSpelling(const QString& cell, bool isLiteral, int line);

    Reading& reading_;
    QStringList names_;
    QList<int> lines_; ///< Where each name first stands.
    QHash<QString, int> byKey_;
    std::array<QHash<QString, int>, 2> bySpelling_; ///< Bare cells, then literal ones.
    Entries merged_;
    Entries rests_;
};

} // namespace matchwork::ui
