#include "ui/tournament/model/suspicions.h"

#include "ui/tournament/model/date_text.h"

#include <algorithm>

namespace matchwork::ui {
namespace {

struct Suspicions {
    Q_DECLARE_TR_FUNCTIONS(Suspicions)
};

constexpr int mostOfAKind = 3;

/// They differ in one stretch of at most two characters. "Team 1" and "Team 2" are not alike.
bool areAlike(QStringView first, QStringView second) {
    const qsizetype length = std::max(first.size(), second.size());
    while (!first.empty() && !second.empty() && first.front() == second.front()) {
        first = first.sliced(1);
        second = second.sliced(1);
    }
    while (!first.empty() && !second.empty() && first.back() == second.back()) {
        first.chop(1);
        second.chop(1);
    }
    const auto isSlip = [](QStringView part) {
        return part.size() <= 2 && std::ranges::none_of(part, [](QChar c) { return c.isDigit(); });
    };
    return isSlip(first) && isSlip(second) && 2 * std::max(first.size(), second.size()) < length;
}

struct Kickoff {
    QDate date;
    QTime time;
    int round = 0;
};

std::vector<std::vector<Kickoff>> kickoffsByTeam(const Tournament& given) {
    const Fixtures& fixtures = given.fixtures();
    std::vector<std::vector<Kickoff>> all(fixtures.teamCount() + 1);
    for (int round = 1; round <= fixtures.roundCount(); ++round) {
        int index = 0;
        for (const Match match : fixtures.round(round)) {
            if (const auto [date, time] = given.timetable().of(round, index++); date.isValid()) {
                all[match.home].push_back({date, time, round});
                all[match.away].push_back({date, time, round});
            }
        }
    }
    return all;
}

QStringList clashes(const Tournament& given) {
    const auto when = [](const Kickoff& each) { return std::pair(each.date, each.time); };
    std::vector<std::vector<Kickoff>> all = kickoffsByTeam(given);
    QStringList notes;
    std::vector<std::pair<int, int>> reported;
    for (int team = 1; team < std::ssize(all); ++team) {
        std::vector<Kickoff>& own = all[team];
        std::ranges::stable_sort(own, std::less{}, when);
        std::vector<int> repeats;
        for (int index = 1; index < std::ssize(own); ++index) {
            if (when(own[index - 1]) == when(own[index]) &&
                own[index - 1].round != own[index].round) {
                repeats.push_back(index);
            }
        }
        // A tournament may well play several rounds a day and give no times.
        const bool isHabit = repeats.size() * 3 >= own.size();
        for (const int index : repeats) {
            const auto& [date, time, round] = own[index];
            const std::pair rounds(own[index - 1].round, round);
            if ((time.isValid() || !isHabit) && notes.size() < mostOfAKind &&
                std::ranges::count(reported, rounds) == 0) {
                reported.push_back(rounds);
                notes.append(Suspicions::tr("%1 plays in both round %2 and round %3 on %4.")
                                 .arg(given.called(team), QString::number(rounds.first),
                                      QString::number(round), writeWhen({date, time})));
            }
        }
    }
    return notes;
}

} // namespace

QList<Misspelling> misspellingsIn(const Tournament& given) {
    const Fixtures& fixtures = given.fixtures();
    std::vector<int> matches(fixtures.teamCount() + 1);
    std::vector<int> lastRound(matches.size());
    for (int round = 1; round <= fixtures.roundCount(); ++round) {
        for (const Match match : fixtures.round(round)) {
            for (const int team : {match.home, match.away}) {
                ++matches[team];
                lastRound[team] = round;
            }
        }
    }
    QList<Misspelling> found;
    for (int rare = 1; rare <= fixtures.teamCount() && found.size() < mostOfAKind; ++rare) {
        if (matches[rare] < 1 || matches[rare] > 2) {
            continue;
        }
        for (const int usual : fixtures.resting(lastRound[rare])) {
            if (matches[usual] >= 2 * matches[rare] &&
                areAlike(given.name(rare), given.name(usual))) {
                found.append({lastRound[rare], given.name(rare), given.name(usual)});
                break;
            }
        }
    }
    return found;
}

QStringList suspicionsAbout(const Tournament& given, const QList<Misspelling>& misspellings) {
    QStringList notes;
    for (const auto& [round, wrong, right] : misspellings) {
        notes.append(Suspicions::tr("Round %1: is “%2” a misspelling of “%3”?")
                         .arg(QString::number(round), wrong, right));
    }
    return notes + clashes(given);
}

} // namespace matchwork::ui
