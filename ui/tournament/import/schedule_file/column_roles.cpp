#include "ui/tournament/import/schedule_file/column_roles.h"

#include "ui/tournament/import/table/date_cells.h"

#include <algorithm>

namespace matchwork::ui {
namespace {

Candidates headingsIn(const Row& row) {
    Candidates headed;
    for (int column = 0; column < row.cells.size() && column < 500; ++column) {
        headed[headingOf(row.cell(column), Purpose::Schedule)] << column;
    }
    return headed;
}

template <typename Test>
QList<int> holding(QList<int> columns, const Rows& body, const Test& test, bool orElseAll = false) {
    const QList<int> all = columns;
    columns.removeIf([&](int column) { return !mostly(body, column, test); });
    return columns.isEmpty() && orElseAll ? all : columns;
}

/// Two columns of numbers under "Score", "PTS" or nothing follow the order of the teams.
void findScorePair(const Row& header, const Rows& body, Candidates& found, Reading& reading) {
    static const CellShape scoreWord(R"(|(?!score)$goals\.?)");
    static const CellShape number(R"(\d{1,3})");
    const bool isHeaded = found[Role::Result].size() == 2;
    QList<int> pair = found[Role::Result];
    if (!holding(pair, body, isScoreOrVersus).isEmpty()) {
        return;
    }
    const int firstTeam = std::ranges::min(found[Role::Home] + found[Role::Away] + QList{500});
    for (int column = firstTeam, width = reading.width(); !isHeaded && column < width; ++column) {
        if (scoreWord(header.cell(column)) && mostly(body, column, number)) {
            pair << column;
        }
    }
    if (pair.size() != 2 || (!isHeaded && !mostly(body, pair[0], number))) {
        return;
    }
    std::ranges::sort(pair);
    const bool isAwayFirst = found[Role::Away].value(0) < found[Role::Home].value(0);
    found[Role::HomeScore] = {pair[isAwayFirst ? 1 : 0]};
    found[Role::AwayScore] = {pair[isAwayFirst ? 0 : 1]};
    found[Role::Result] = {};
    if (!isHeaded) {
        reading.doubt(Reading::tr("Columns %1 and %2 were taken as the score.")
                          .arg(pair[0] + 1)
                          .arg(pair[1] + 1),
                      Remedy::Map);
    }
}

Candidates byHeadings(const Row& header, const Rows& body, Reading& reading) {
    Candidates found = headingsIn(header);
    const Candidates headed = found;
    found[Role::Round] = found.contains(Role::Round)
                             ? holding(found[Role::Round], body, roundNumberIn, true)
                             : holding(found[Role::Week], body, roundNumberIn);
    found[Role::Match] = holding(found[Role::Match], body, splitMatch);
    const QList<int> sides = found[Role::Entrant] + found[Role::Opponent];
    // Beside two columns of names, "Home" and "Away" over numbers are the score.
    const bool namesElsewhere =
        holding(found[Role::Home], body, looksLikeName).isEmpty() &&
        (!found[Role::Match].isEmpty() || holding(sides, body, looksLikeName).size() == 2);
    if (!found[Role::Home].isEmpty() && !found[Role::Away].isEmpty() && !namesElsewhere) {
        found[Role::Home] = holding(found[Role::Home], body, looksLikeName, true);
        found[Role::Away] = holding(found[Role::Away], body, looksLikeName, true);
    } else if (sides.size() == 2) {
        found[Role::Home] = {sides[0]};
        found[Role::Away] = {sides[1]};
        static const CellShape venue("$venue");
        static const CellShape notAtHome("|$isAway");
        found[Role::Venue] = holding(found[Role::None], body, venue);
        // A column of "A" and "B" alone holds groups.
        found[Role::Venue].removeIf([&](int column) {
            const QStringList values = valuesIn(body, column);
            return values.size() > 1 && std::ranges::all_of(values, std::ref(notAtHome));
        });
        if (found[Role::Venue].isEmpty() && !reading.choices.map.contains(Role::Venue)) {
            reading.notes << Note{Reading::tr("The header does not say who is at home, so the "
                                              "teams in column %1 were taken to be.")
                                      .arg(sides[0] + 1),
                                  Remedy::Map, found[Role::Round].isEmpty()};
        }
    } else if (namesElsewhere) {
        found[Role::Home] = found[Role::Away] = {};
    }
    // "Home (goals)" beside "Home" reads as the same heading.
    for (const auto& [side, score] :
         {std::pair(Role::Home, Role::HomeScore), std::pair(Role::Away, Role::AwayScore)}) {
        found[score] += headed[side];
        found[score].removeIf(
            [&, side = side](int column) { return found[side].contains(column); });
    }
    if (found[Role::HomeScore].isEmpty()) {
        findScorePair(header, body, found, reading);
    }
    // The day of an export is the same in every row, and a time follows its date.
    std::ranges::stable_partition(found[Role::Date],
                                  [&](int column) { return valuesIn(body, column).size() > 1; });
    std::ranges::stable_partition(found[Role::Time],
                                  [&](int column) { return column > found[Role::Date].value(0); });
    return found;
}

/// What the cells of a column are: Round for "Round 3", Other for bare numbers, Name for text.
Role contentOf(const Rows& body, int column) {
    const auto isFilled = [column](const Row& row) { return !row.cell(column).isEmpty(); };
    if (mostly(body, column, roundNumberIn)) {
        const auto isWorded = [](const QString& cell) {
            return sectionHeadedBy({{cell}}).has_value();
        };
        return mostly(body, column, isWorded) ? Role::Round : Role::Other;
    }
    if (mostly(body, column, looksLikeDate)) {
        return Role::Date;
    }
    if (mostly(body, column, [](const QString& cell) { return readTimeCell(cell).isValid(); })) {
        return Role::Time;
    }
    if (mostly(body, column, isScoreOrVersus)) {
        return Role::Result;
    }
    if (2 * std::ranges::count_if(body, isFilled) <= body.size()) {
        return Role::None;
    }
    return mostly(body, column, splitMatch) ? Role::Match : Role::Name;
}

Candidates byContent(const Rows& body, bool needsRound) {
    Candidates found;
    // Spreadsheets pad rows, and no schedule without a header is this wide.
    for (int column = 0; column < 40; ++column) {
        found[contentOf(body, column)] << column;
    }
    QList<int> teams = found[Role::Name];
    QList<int> numbers = found[Role::Other];
    needsRound = needsRound && found[Role::Round].isEmpty();
    const auto roundOf = [&](const Row& row) { return roundNumberIn(row.cell(numbers[0])); };
    // Only its order tells a column of rounds from one of numbered teams.
    if (teams.isEmpty() && found[Role::Match].isEmpty() && numbers.size() == (needsRound ? 3 : 2)) {
        teams =
            !needsRound || std::ranges::is_sorted(body, {}, roundOf) ? numbers.last(2) : numbers;
        numbers.resize(numbers.size() - 2);
    }
    teams.resize(teams.size() == 1 ? 0 : teams.size());
    found[Role::Home] = teams.size() == 2 ? teams.first(1) : teams;
    found[Role::Away] = teams.size() == 2 ? teams.last(1) : teams;
    // Numbers after the first team are the score, if the round is elsewhere.
    const int firstTeam = (teams + found[Role::Match]).value(0);
    const bool isBefore = !needsRound || numbers.value(0) < firstTeam ||
                          (numbers.size() == 2 && !found[Role::Date].isEmpty());
    QList<int> scores;
    for (const int column : numbers) {
        if (isBefore && column > firstTeam) {
            scores << column;
        } else if (needsRound) {
            found[Role::Round] << column;
        }
    }
    if (scores.size() == 2) {
        found[Role::HomeScore] = {scores[0]};
        found[Role::AwayScore] = {scores[1]};
    }
    // Elsewhere "21:15" could be a score.
    found[Role::Time].removeIf([&](int column) { return !found[Role::Date].contains(column - 1); });
    return found;
}

/// "1,Ida,Lee" and "2,Ole,Roy" are a numbered list, in which nothing comes twice.
bool isListOfNames(const Row& top, const Rows& body, const Candidates& found) {
    const auto headsNames = [](const QString& cell) {
        const Role role = headingOf(cell, Purpose::Names);
        return role == Role::Name || role == Role::FirstName || role == Role::LastName;
    };
    if (std::ranges::any_of(top.cells, headsNames) || !found[Role::Match].isEmpty()) {
        return found[Role::Match].isEmpty();
    }
    if (found[Role::Home].isEmpty() || found[Role::Home] == found[Role::Away]) {
        return found[Role::Home].size() < 2 || (found[Role::Round] + found[Role::Date]).isEmpty();
    }
    const QStringList homes = valuesIn(body, found[Role::Home][0]);
    const auto alsoAtHome = [&](const Row& row) {
        return homes.contains(row.cell(found[Role::Away][0]));
    };
    const QList<int> when = found[Role::Round] + found[Role::Date];
    return !when.isEmpty() && body.size() > 1 && std::ranges::none_of(body, alsoAtHome) &&
           valuesIn(body, when[0]).size() == body.size();
}

/// Where the header does not name the teams.
Candidates guessColumns(const Rows& body, bool needsRound, Reading& reading) {
    Candidates found = byContent(body, needsRound);
    const Row& top = reading.hasHeader() ? reading.header : body.first();
    const Candidates words = headingsIn(top);
    const Candidates headed = headingsIn(reading.header);
    const QMap<Role, QString>& chosen = reading.choices.map;
    const bool hasSide =
        top.filledCount() > 1 && (words.contains(Role::Home) || words.contains(Role::Away));
    if (chosen.isEmpty() && !hasSide && isListOfNames(top, body, found)) {
        reading.refuse(
            Reading::tr("From %1 on, this looks like a list of names, not a schedule. A schedule "
                        "has a match in each row, under a header such as “round,home,away”.")
                .arg(quotedLines({top.asEntry()})));
        return {};
    }
    if (headed[Role::Away].contains(found[Role::Home].value(0, -1)) ||
        headed[Role::Home].contains(found[Role::Away].value(0, -1))) {
        std::swap(found[Role::Home], found[Role::Away]);
    }
    for (const Role role :
         {Role::Round, Role::Court, Role::HomeScore, Role::AwayScore, Role::Category}) {
        found[role] = headed.value(role, found[role]);
    }
    if (reading.hasHeader()) {
        reading.note({top.asEntry()}, Reading::tr("%1 was taken as the header, not as a match."));
    }
    if (!chosen.contains(Role::Home) && !chosen.contains(Role::Match)) {
        reading.notes << Note{
            Reading::tr("No known header was found, so each column’s role was guessed from its "
                        "cells, and the first team in each row was taken to be at home."),
            Remedy::Map, reading.width() > 3 || (needsRound && found[Role::Round].isEmpty())};
    }
    return found;
}

} // namespace

bool isScheduleHeader(const Row& row) {
    const Candidates headed = headingsIn(row);
    const bool headsWhen =
        headed.contains(Role::Round) || headed.contains(Role::Week) || headed.contains(Role::Date);
    // "1,Team A,Team B" and "1,White,Black" are matches.
    return (headsWhen ||
            std::ranges::none_of(
                row.cells, [](const QString& cell) { return roundNumberIn(cell).has_value(); })) &&
           ((headed.contains(Role::Home) && headed.contains(Role::Away)) ||
            (headed[Role::Entrant] + headed[Role::Opponent]).size() == 2 ||
            (headsWhen && headed.contains(Role::Match)));
}

Candidates candidatesIn(const Rows& body, bool needsRound, Reading& reading) {
    return isScheduleHeader(reading.header) ? byHeadings(reading.header, body, reading)
                                            : guessColumns(body, needsRound, reading);
}

} // namespace matchwork::ui
