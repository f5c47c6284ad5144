#include "ui/tournament/import/schedule_file/schedule_file.h"

#include "ui/tournament/import/schedule_file/match_details.h"
#include "ui/tournament/import/schedule_file/schedule_layout.h"
#include "ui/tournament/import/schedule_file/team_roster.h"
#include "ui/tournament/import/table/separator.h"
#include "ui/tournament/model/csv_cell.h"

#include <algorithm>

namespace matchwork::ui {
namespace {

const CellShape namesKnockout("$knockout");
const CellShape isAway("$isAway");

/// Turns the rows of a table into rounds. An ordinary row is neither copied nor matched against a
/// pattern, since there can be millions.
class MatchCollector {
public:
    MatchCollector(Table& table, ScheduleLayout layout)
        : table_(table), layout_(std::move(layout)), roster_(table), details_(table) {
        const auto hasColumn = [&](Role role) { return layout_[role] >= 0; };
        hasDetails_ =
            std::ranges::any_of(table_.rows,
                                [](const Row& row) { return sectionHeadedBy(row).has_value(); }) ||
            std::ranges::any_of(std::array{Role::Date, Role::Time, Role::Result, Role::HomeScore,
                                           Role::Court, Role::Match},
                                hasColumn);
        round_ = layout_.hasRounds ? round_ : 1;
    }

    /// False once the table is refused.
    bool add(const Row& row) {
        if (row.line < layout_.firstLine) {
            return true;
        }
        if (constexpr int most = 100'000; odd_ > most) {
            return table_.refuse(
                Reading::tr("By line %1 more than %L2 rows hold no match, which is the limit.")
                    .arg(row.line)
                    .arg(most));
        }
        const bool inOneCell = layout_[Role::Match] >= 0;
        const bool hasTeams =
            !inOneCell && !cell(row, Role::Home).isEmpty() && !cell(row, Role::Away).isEmpty();
        const auto section = hasTeams && row.cells.size() > 2 ? std::nullopt : sectionHeadedBy(row);
        if (section || repeatsHeader(row)) {
            ++odd_;
            if (section && table_.choices.lines.value(row.line, true)) {
                enter(*section, row);
            }
            return true;
        }
        // A row that is filtered out still gives its round to the merged cells below it.
        const bool hasRound = readRound(cell(row, Role::Round));
        for (const int column : std::as_const(layout_.categories)) {
            table_.collectCategory(row, column);
        }
        if (!table_.lets(row)) {
            return true;
        }
        const auto line = inOneCell ? splitMatch(cell(row, Role::Match)) : std::nullopt;
        if (hasRound && (hasTeams || line)) {
            return addMatch(row, line ? &*line : nullptr);
        }
        ++odd_;
        return addOddRow(row, hasTeams || line);
    }

    ScheduleFile finish() {
        if (const bool isFiltered = !table_.choices.where.isEmpty(); matches_ == 0) {
            table_.refuse(isFiltered ? Reading::tr("No match has the chosen value.") : noMatches(),
                          isFiltered ? Remedy::Where : Remedy::None);
        }
        if (table_.refusal) {
            return {};
        }
        table_.note(
            skipped_,
            Reading::tr("%n line(s) looked like a remark or a total, and not like a match. Left "
                        "out: %1.",
                        nullptr, skipped_.size()));
        table_.note(knockouts_, Reading::tr("%n match(es) of a final or play-off left out: %1.",
                                            nullptr, knockouts_.size()));
        table_.note(
            continued_,
            Reading::tr("Rows without a round, such as %1, were put in the round above them."));
        table_.note(dateLines_,
                    Reading::tr("Dates were taken from the lines above the matches, such as %1."));
        table_.note(scoredLines_,
                    Reading::tr("Numbers beside the teams were read as a result, as in %1."));
        table_.noteCategories();
        ScheduleFile file{.rounds = std::move(rounds_), .title = layout_.title};
        if (countsFromZero_) {
            table_.note(Reading::tr(
                "The file counts rounds from 0, so its round 0 is called round 1 here."));
        } else {
            file.rounds.erase(file.rounds.begin());
            details_.dropFirstRound();
        }
        if (layout_[Role::Match] >= 0) {
            roster_.doubtLongerNames();
        }
        roster_.finish(file);
        details_.finish(file, layout_.hasRounds);
        checkRounds(file);
        return file;
    }

private:
    const QString& cell(const Row& row, Role role) const { return row.cell(layout_[role]); }

    bool repeatsHeader(const Row& row) const {
        const auto same = [&](Role role) {
            return cell(row, role).compare(cell(table_.header, role), Qt::CaseInsensitive) == 0;
        };
        return table_.hasHeader() && same(Role::Round) && same(Role::Home) && same(Role::Away) &&
               same(Role::Match);
    }

    void markUsed(const Row& row) {
        if (row.line <= table_.rows.constLast().line) {
            table_.usedLines << row.line;
        }
    }

    void enter(const Section& section, const Row& row) {
        markUsed(row);
        // A date may stand just above its round, but does not reach into the next.
        if (!section.date.isEmpty() || matches_ > matchesBeforeDate_) {
            date_ = section.date;
            matchesBeforeDate_ = matches_;
        }
        if (!date_.isEmpty() && dateLines_.isEmpty() && layout_[Role::Date] < 0) {
            dateLines_ << row.asEntry();
        }
        if (section.round && layout_.hasRounds) {
            round_ = section.round;
            roundText_.clear();
        }
    }

    /// An empty cell continues the round above, as under merged cells.
    bool readRound(const QString& text) {
        if (!text.isEmpty() && text != roundText_) {
            if (!roundsByText_.contains(text)) {
                odd_ += roundsByText_.size() > ScheduleFile::mostRounds;
                roundsByText_.insert(text, roundNumberIn(text));
            }
            if (roundsByText_[text] || namesKnockout(text)) {
                round_ = roundsByText_[text];
                roundText_ = text;
            }
        }
        return round_ && (text.isEmpty() || text == roundText_);
    }

    bool addMatch(const Row& row, const MatchLine* line) {
        if (row.isWiderThan(layout_.width)) {
            return refuse(
                row,
                Reading::tr("%1 has more cells than the table has columns. If a name contains the "
                            "separator, put it in quotation marks; otherwise head every column."));
        }
        if (*round_ >= std::ssize(rounds_)) {
            if (*round_ > ScheduleFile::mostRounds) {
                return table_.refuse(
                    Reading::tr(
                        "Line %1 is in round %2, but the limit is %L3. Number the rounds from 1.")
                        .arg(row.line)
                        .arg(*round_)
                        .arg(ScheduleFile::mostRounds));
            }
            rounds_.resize(*round_ + 1);
            lineOfLastRound_ = row.line;
        }
        countsFromZero_ = countsFromZero_ || *round_ == 0;
        // In a file that quotes every cell, a rest is quoted as much as a team.
        const auto team = [&](Role side, const QString& text) {
            const bool isLiteral = line == nullptr && row.isQuoted(layout_[side]) &&
                                   table_.hasHeader() && table_.header.quoted == 0;
            return roster_.numberOf(text, isLiteral, row.line);
        };
        const int home = team(Role::Home, line != nullptr ? line->home : cell(row, Role::Home));
        const int away = team(Role::Away, line != nullptr ? line->away : cell(row, Role::Away));
        markUsed(row);
        if (home == TeamRoster::nobody || away == TeamRoster::nobody) {
            ++odd_;
            return true;
        }
        if (++matches_ > ScheduleFile::mostMatches) {
            return table_.refuse(
                Reading::tr("By line %1 there are more than %L2 matches, which is the limit. Check "
                            "that the file holds only one schedule.")
                    .arg(row.line)
                    .arg(ScheduleFile::mostMatches));
        }
        const bool isSwapped = layout_[Role::Venue] >= 0 && isAway(cell(row, Role::Venue));
        rounds_[*round_].push_back(isSwapped ? Match{away, home} : Match{home, away});
        addDetails(row, line, isSwapped);
        return true;
    }

    void addDetails(const Row& row, const MatchLine* line, bool isSwapped) {
        if (continued_.isEmpty() && !roundText_.isEmpty() && cell(row, Role::Round).isEmpty()) {
            continued_ << row.asEntry();
        }
        if (!hasDetails_) {
            return;
        }
        MatchLine match = line != nullptr ? *line : MatchLine();
        if (!match.result.isEmpty() && scoredLines_.isEmpty()) {
            scoredLines_ << row.asEntry();
        }
        match.date = layout_[Role::Date] >= 0 ? cell(row, Role::Date)
                                              : (match.date.isEmpty() ? date_ : match.date);
        match.time = layout_[Role::Time] >= 0 ? cell(row, Role::Time) + row.cell(layout_.halfOfDay)
                                              : match.time;
        match.court = layout_[Role::Court] >= 0 ? cell(row, Role::Court) : match.court;
        match.result = layout_[Role::Result] >= 0 ? cell(row, Role::Result) : match.result;
        if (layout_[Role::HomeScore] >= 0) {
            match.result = cell(row, Role::HomeScore) + u'\t' + cell(row, Role::AwayScore);
        }
        if (isSwapped) {
            match.swapSides();
        }
        details_.add(*round_, match, row.line);
    }

    bool refuse(const Row& row, const QString& sentence) {
        return table_.refuse(sentence.arg(quotedLines({row.asEntry()})), Remedy::Where);
    }

    /// A row that lacks a team or a round: a remark, or a match with a mistake in it.
    bool addOddRow(const Row& row, bool hasTeams) {
        const QStringList filled = row.filled();
        const QString& round = cell(row, Role::Round);
        const QString team = cell(row, Role::Home) + cell(row, Role::Away) + cell(row, Role::Match);
        const bool isKnown = roster_.knows(team);
        if (filled.size() == 1 && layout_.hasRounds && !isKnown && namesKnockout(filled[0])) {
            round_.reset();
            roundText_ = filled[0];
        }
        if (!round_ && !roundText_.isEmpty() && (round.isEmpty() || round == roundText_)) {
            knockouts_ += hasTeams ? Entries{row.asEntry()} : Entries();
            return true;
        }
        const bool hasRound = roundNumberIn(round).has_value();
        const bool isRemark =
            isDecoration(row.text()) || std::ranges::all_of(filled, std::ref(isScoreOrVersus)) ||
            (!hasRound && isTotal(filled.first())) || (isRestWord(team) && !isKnown);
        const bool amongMatches =
            round_ && !row.afterBlank && filled.size() > 1 && !team.isEmpty() && round.isEmpty();
        const auto splitsOtherwise = [&](QChar separator) {
            return filled.size() == 1 && filled[0].count(separator) > 1 &&
                   roundNumberIn(filled[0].section(separator, 0, 0));
        };
        if (!isRemark && hasTeams) {
            return refuse(
                row, Reading::tr("%1 has no round number. Write one, such as 3 or “Round 3”, or "
                                 "remove the row."));
        }
        if (!isRemark && (hasRound || isKnown || amongMatches)) {
            return refuse(
                row,
                Reading::tr("%1 does not have two teams. Add what is missing, write “BYE” as the "
                            "opponent of a team that rests, or remove the row."));
        }
        if (std::ranges::any_of(separators, splitsOtherwise)) {
            return refuse(
                row, Reading::tr("%1 is not split into cells like the other rows. Use the same "
                                 "separator throughout."));
        }
        skipped_ << row.asEntry();
        return true;
    }

    /// A file may hold just the last rounds of a season, but a year in place of a round is a
    /// mistake.
    void checkRounds(const ScheduleFile& file) {
        constexpr qsizetype alwaysAllowed = 100;
        const auto gaps = static_cast<int>(std::ranges::count_if(file.rounds, &Round::empty));
        if (!layout_.hasRounds && file.rounds.size() > ScheduleFile::mostRounds) {
            table_.refuse(Reading::tr("The matches need more than %L1 rounds, which is the limit.")
                              .arg(ScheduleFile::mostRounds));
        } else if (gaps > std::max(alwaysAllowed, 2 * file.names.size())) {
            table_.refuse(Reading::tr("Line %1 is in round %2, which leaves %n round(s) without a "
                                      "match. Correct it, or number the rounds from 1.",
                                      nullptr, gaps)
                              .arg(lineOfLastRound_)
                              .arg(file.rounds.size() - (countsFromZero_ ? 1 : 0)));
        } else if (gaps > 0) {
            table_.note(
                Reading::tr("%n round(s) have no match, starting with round %1.", nullptr, gaps)
                    .arg(std::ranges::find_if(file.rounds, &Round::empty) - file.rounds.begin() +
                         1));
        }
        const auto isDoubled = [&](const Round& round) {
            return std::ssize(round) >= file.names.size() - 1 && round.size() > 1;
        };
        if (layout_.hasRounds && !file.times.empty() &&
            std::ranges::any_of(file.rounds, isDoubled)) {
            table_.doubt(Reading::tr("Teams play more than once in a round. If that is meant, the "
                                     "matches can be taken in order of time, without rounds."),
                         Remedy::NoRounds);
        }
    }

    Table& table_;
    ScheduleLayout layout_;
    TeamRoster roster_;
    MatchDetails details_;
    bool hasDetails_ = false;
    std::vector<Round> rounds_; ///< By the file's numbers, so the first is round 0.
    std::optional<int> round_;  ///< That of the row before. A final has a text but no number.
    QString roundText_;
    QHash<QString, std::optional<int>> roundsByText_;
    QString date_; ///< From a line above.
    int matchesBeforeDate_ = 0;
    int matches_ = 0;
    int odd_ = 0; ///< Rows without a match, which are slow to read.
    int lineOfLastRound_ = 0;
    bool countsFromZero_ = false;
    Entries skipped_;
    Entries knockouts_;
    Entries continued_;
    Entries dateLines_;
    Entries scoredLines_;
};

} // namespace

ScheduleFile readSchedule(Table& table) {
    MatchCollector collector(table, layoutOf(table));
    table.forEachRow([&](const Row& row) { return collector.add(row); });
    return collector.finish();
}

} // namespace matchwork::ui
