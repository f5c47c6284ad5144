#include "ui/tournament/import/schedule_file/team_roster.h"

#include "ui/tournament/model/csv_cell.h"

#include <matchwork/schedule/validator.h>

#include <algorithm>

namespace matchwork::ui {

int TeamRoster::numberOf(const QString& cell, bool isLiteral, int line) {
    QHash<QString, int>& known = bySpelling_[isLiteral ? 1 : 0];
    if (const auto found = known.constFind(cell); found != known.cend()) {
        return *found;
    }
    // Bounds the slow path, whatever the size of the file.
    if (constexpr int mostSpellings = 16 * mostTeams; known.size() == mostSpellings) {
        reading_.refuse(Reading::tr("By line %1 the teams are spelled in more than %L2 ways. Write "
                                    "each name the same way throughout.")
                            .arg(line)
                            .arg(mostSpellings));
    }
    return *known.insert(cell, numberOfNewSpelling(cell, isLiteral || knows(cell), line));
}

int TeamRoster::numberOfNewSpelling(const QString& cell, bool isLiteral, int line) {
    if (isRestWord(cell) && !isLiteral) {
        rests_.append({cell, line});
        return nobody;
    }
    // In CSV, an apostrophe keeps a name from being a formula.
    const QString text = reading_.sheets.isEmpty() ? withoutFormulaGuard(cell) : cell;
    const auto name =
        checkedName({hasZeroDecimal(cell) && !isLiteral ? cell.chopped(2) : text, line});
    if (!name) {
        reading_.refuse(name.error().message);
        return nobody;
    }
    if (const int number = byKey_.value(comparisonKey(*name)); number != nobody) {
        merged_ += *name == names_[number - 1] ? Entries() : Entries{{*name, line}};
        return number;
    }
    if (names_.size() == mostTeams) {
        reading_.refuse(
            Reading::tr("With %1 there are more than %2 teams, which is the limit. Check the "
                        "columns of teams, or split the schedule into groups.")
                .arg(quotedLines({{*name, line}}), QLocale().toString(mostTeams)));
    }
    names_ << *name;
    lines_ << line;
    return *byKey_.insert(comparisonKey(*name), static_cast<int>(names_.size()));
}

bool TeamRoster::knows(const QString& text) const {
    const auto name = checkedName({text});
    return name && byKey_.contains(comparisonKey(*name));
}

void TeamRoster::doubtLongerNames() const {
    Entries longer;
    for (int team = 0; team < names_.size(); ++team) {
        const QString& name = names_[team];
        const auto isPart = [&](const QString& other) {
            const qsizetype rest = name.size() - other.size();
            return rest > 0 &&
                   ((name.startsWith(other) && !name[other.size()].isLetterOrNumber()) ||
                    (name.endsWith(other) && !name[rest - 1].isLetterOrNumber()));
        };
        if (std::ranges::any_of(names_, isPart)) {
            longer.append({name, lines_[team]});
        }
    }
    reading_.doubt(
        longer,
        Reading::tr("This has another team’s name in it, but was taken as a team of its own: %1."));
}

void TeamRoster::finish(ScheduleFile& file) const {
    reading_.note(
        rests_,
        Reading::tr(
            "Taken as a rest, not as a team: %1. If a team is meant, give it a longer name."));
    reading_.note(merged_, Reading::tr("%n spelling(s) differed from an earlier name only in case "
                                       "or spacing, and counted as that team: %1.",
                                       nullptr, merged_.size()));
    file.names = names_;
    if (static const CellShape number("[0-9]+"); !std::ranges::all_of(names_, std::ref(number))) {
        return;
    }
    std::ranges::stable_sort(file.names, {},
                             [](const QString& name) { return name.rightJustified(200, u'0'); });
    std::vector<int> numbers{nobody};
    for (const QString& name : names_) {
        numbers.push_back(static_cast<int>(file.names.indexOf(name)) + 1);
    }
    for (Round& round : file.rounds) {
        for (Match& match : round) {
            match = {numbers[match.home], numbers[match.away]};
        }
    }
}

} // namespace matchwork::ui
