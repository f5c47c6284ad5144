#include "ui/formats/tournament.h"

#include <matchwork/schedule/metrics.h>
#include <matchwork/schedule/polygon.h>

#include <algorithm>

namespace matchwork::ui {

Tournament::Tournament(QString title, QStringList names, Schedule schedule)
    : title_(std::move(title)), names_(std::move(names)), schedule_(std::move(schedule)),
      numbered_(names_ == numberedNames(schedule_.teamCount())) {}

Checked<Tournament> Tournament::create(const QString& title, QStringList names) {
    QString tidy = title;
    std::ranges::replace_if(
        tidy, [](QChar each) { return each.category() == QChar::Other_Control; }, u' ');
    tidy = tidy.simplified();
    if (tidy.size() > longestTitle) {
        return Problem{tr("The title is too long: the limit is %1 characters.").arg(longestTitle)};
    }
    auto schedule = polygonSchedule(static_cast<int>(names.size()));
    if (!schedule) {
        return Problem{
            tr("A schedule needs from %L1 to %L2 teams.").arg(fewestTeams).arg(mostTeams)};
    }
    return Tournament(tidy.isEmpty() ? tr("Round-robin schedule") : tidy, std::move(names),
                      *std::move(schedule));
}

QStringList Tournament::numberedNames(int teams) {
    QStringList names;
    for (int team = 1; team <= teams; ++team) {
        names.append(QString::number(team));
    }
    return names;
}

QString Tournament::whoRests(int round) const {
    QStringList sentences;
    for (const int team : schedule_.resting(round)) {
        sentences.append((numbered_ ? tr("Team %1 rests") : tr("%1 rests")).arg(name(team)));
    }
    return sentences.join(u", ");
}

QString Tournament::size() const {
    return QStringList{tr("%Ln team(s)", nullptr, schedule_.teamCount()),
                       tr("%Ln match(es)", nullptr, schedule_.matchCount()),
                       tr("%Ln round(s)", nullptr, schedule_.roundCount())}
        .join(u" · ");
}

QList<Tournament::Figure> Tournament::figures() const {
    const auto against = [](int value, int best) {
        return value == best ? tr("%L1, the fewest possible").arg(value)
                             : tr("%L1; the fewest possible is %L2").arg(value).arg(best);
    };
    const int teams = schedule_.teamCount();
    const int rests = schedule_.roundCount() - (teams - 1);
    const auto [fewestAtHome, mostAtHome] = std::ranges::minmax(homeMatches(schedule_));
    return {
        {tr("Rounds"), against(schedule_.roundCount(), fewestRounds(teams))},
        {tr("Rests"), rests == 0 ? tr("none") : tr("%L1 for everyone").arg(rests)},
        {tr("Home matches"), fewestAtHome == mostAtHome
                                 ? tr("%L1 for everyone").arg(mostAtHome)
                                 : tr("%L1 or %L2 each").arg(fewestAtHome).arg(mostAtHome)},
        {tr("Breaks"), against(countBreaks(schedule_), fewestBreaks(teams))},
    };
}

} // namespace matchwork::ui
