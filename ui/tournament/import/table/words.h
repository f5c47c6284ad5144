#pragma once

#include "ui/tournament/import/table/rows.h"

#include <QRegularExpression>

#include <mutex>
#include <optional>

/// What a cell looks like. The words themselves are in resources/table_patterns.txt.
namespace matchwork::ui {

enum class Purpose { Names, Schedule };

/// What a column is used for, or what its heading announces.
enum class Role {
    Round,
    Date,
    Time,
    Home,
    Away,
    Result,
    HomeScore,
    AwayScore,
    Court,
    Venue, ///< Whether the first team is at home.
    Match, ///< Both teams in one cell.
    Name,
    FirstName,
    LastName,
    None,
    // Only headings have these.
    Week,    ///< The round, unless another column has it.
    Entrant, ///< "Team", "Player"
    Opponent,
    Club,     ///< The entrants, unless another column has them.
    Category, ///< "Division", "Role": perhaps only the rows of one are meant.
    Other,    ///< "No.", "Email"
};

/// The names of the roles from Round to Match on the command line.
QStringList roleNames();
/// The roles from Round to None for people.
QString labelOf(Role role);
Role headingOf(const QString& cell, Purpose purpose);
int headingCount(const Row& row, Purpose purpose);

/// A pattern for a whole cell, in which "$name" stands for one from the file.
class CellShape {
public:
    constexpr CellShape(const char* pattern) : pattern_(pattern) {}
    QRegularExpressionMatch in(const QString& cell) const;
    bool operator()(const QString& cell) const { return in(cell).hasMatch(); }

private:
    const char* pattern_;
    mutable std::once_flag firstUse_;
    mutable std::optional<QRegularExpression> expression_;
};

/// False for numbers, dates, addresses on the internet and codes such as "9b".
bool looksLikeName(const QString& cell);
/// Has a word such as "tournament", a recent year or a colon at its end. So have some names.
inline const CellShape looksLikeTitle("$title");
/// A comment that starts with "# ", a rule of dashes, or a Markdown code fence.
inline const CellShape isDecoration("$decoration");
/// "2:1", "½-½", or the "vs" or dash that stands between two teams.
inline const CellShape isScoreOrVersus("$scoreOrVersus");
bool isTotal(const QString& cell);

/// The number in "3", "3.", "Round 3", "3rd round" or "3. Spieltag".
std::optional<int> roundNumberIn(const QString& cell);

/// A line such as "Round 3", "Sat 18 Sep" or "Round 3 on 4.5.2027", which heads the matches below.
struct Section {
    std::optional<int> round;
    QString date;
};
std::optional<Section> sectionHeadedBy(const Row& row);

/// "15:00 Ida v Ole 2-1", in its parts. Only the teams must be there.
struct MatchLine {
    QString date, time, home, away, result, court;

    void swapSides();
};
std::optional<MatchLine> splitMatch(const QString& cell);

} // namespace matchwork::ui
