#include "tests/core/naive_rounds.h"
#include "tests/support/suite.h"

#include <matchwork/schedule/completion.h>
#include <matchwork/schedule/metrics.h>
#include <matchwork/schedule/polygon.h>

#include <QTest>

#include <algorithm>
#include <bit>

using namespace matchwork;
using namespace matchwork::test;
using enum Completion::Verdict;
using enum Obstacle::Kind;

namespace {

using Rounds = std::vector<Round>;

/// Far less than a second's work.
constexpr std::uint64_t smallCap = 100000000;

const Rounds twoTriangles{
    {{1, 2}, {3, 5}, {4, 6}}, {{1, 3}, {2, 6}, {4, 5}}, {{1, 4}, {2, 5}, {3, 6}}};

const Rounds petersen{
    {{1, 2}, {3, 4}, {5, 6}, {7, 9}, {8, 10}}, {{1, 3}, {2, 4}, {5, 7}, {6, 8}, {9, 10}},
    {{1, 4}, {2, 5}, {3, 6}, {7, 10}, {8, 9}}, {{1, 5}, {2, 9}, {3, 8}, {4, 10}, {6, 7}},
    {{1, 6}, {2, 8}, {3, 10}, {4, 7}, {5, 9}}, {{1, 7}, {2, 3}, {4, 9}, {5, 8}, {6, 10}}};

Completion completed(int teams, const Rounds& given, std::uint64_t cap = smallCap) {
    Budget budget(cap);
    return *complete(teams, given, budget);
}

int mostAtOneTeam(int teams, const std::vector<Match>& matches) {
    std::vector<int> counts(teams + 1);
    for (const Match& match : matches) {
        ++counts[match.home];
        ++counts[match.away];
    }
    return std::ranges::max(counts);
}

bool hasOddSet(int teams, const std::vector<Match>& matches, int rounds) {
    for (unsigned set = 0; set < 2U << teams; set += 2) {
        const auto inside = std::ranges::count_if(
            matches, [&](Match match) { return (set >> match.home & set >> match.away & 1) != 0; });
        if (std::popcount(set) % 2 == 1 && inside > rounds * (std::popcount(set) / 2)) {
            return true;
        }
    }
    return false;
}

bool holds(const Obstacle& obstacle, int teams, const Rounds& given) {
    const std::vector<Match> matches = unplayed(teams, given);
    const auto isNamed = [&](int team) { return std::ranges::count(obstacle.teams, team) == 1; };
    const auto counted = std::ranges::count_if(matches, [&](Match match) {
        return obstacle.kind == BusyTeam ? isNamed(match.home) || isNamed(match.away)
                                         : isNamed(match.home) && isNamed(match.away);
    });
    if (counted != obstacle.matches ||
        obstacle.roundsLeft != fewestRounds(teams) - std::ssize(given)) {
        return false;
    }
    const auto size = std::ssize(obstacle.teams);
    switch (obstacle.kind) {
    case TooManyRounds:
        return obstacle.roundsLeft < 0;
    case BusyTeam:
        return size == 1 && counted > obstacle.roundsLeft;
    case OddSet:
        return size % 2 == 1 && counted > obstacle.roundsLeft * (size / 2);
    case Search:
        return !hasOddSet(teams, matches, obstacle.roundsLeft);
    }
    return false;
}

bool isSettled(const Completion& completion, int teams, const Rounds& given) {
    const Rounds& rounds = completion.schedule.rounds();
    const bool onTime = std::ssize(rounds) == fewestRounds(teams);
    return std::equal(given.begin(), given.end(), rounds.begin()) && completion.isShortest &&
           completion.verdict == (onTime ? OnTime : Late) &&
           completion.obstacle.has_value() != onTime &&
           (onTime || holds(*completion.obstacle, teams, given));
}

bool agreesWithBruteForce(int teams, const Rounds& given) {
    const Completion completion = completed(teams, given);
    return isSettled(completion, teams, given) &&
           completion.schedule.roundCount() ==
               std::ssize(given) + naiveRoundsNeeded(unplayed(teams, given));
}

/// Puts each match in the first round with room for it.
Rounds packed(const std::vector<Match>& matches) {
    Rounds rounds;
    for (const Match& match : matches) {
        const auto room = std::ranges::find_if(rounds, [&](const Round& round) {
            return std::ranges::none_of(round, [&](Match other) {
                return other.involves(match.home) || other.involves(match.away);
            });
        });
        (room == rounds.end() ? rounds.emplace_back() : *room).push_back(match);
    }
    return rounds;
}

/// Calls `visit` with every start of six teams that goes on from `given` in full rounds.
template <typename Visit>
void forEachFullStart(Rounds& given, const Visit& visit) {
    visit(given);
    const std::vector<Match> open = unplayed(6, given);
    for (std::size_t a = 0; a < open.size(); ++a) {
        for (std::size_t b = a + 1; b < open.size(); ++b) {
            for (std::size_t c = b + 1; c < open.size(); ++c) {
                if (packed({open[a], open[b], open[c]}).size() == 1) {
                    given.push_back({open[a], open[b], open[c]});
                    forEachFullStart(given, visit);
                    given.pop_back();
                }
            }
        }
    }
}

} // namespace

class CompletionTest : public QObject {
    Q_OBJECT

private slots:
    void twoTrianglesCostARound() {
        const Completion completion = completed(6, twoTriangles);
        QCOMPARE(completion.verdict, Late);
        QCOMPARE(completion.schedule.roundCount(), 6);
        QCOMPARE(completion.obstacle->kind, OddSet);
        QCOMPARE(completion.obstacle->teams, (std::vector{1, 5, 6}));
        QVERIFY(isSettled(completion, 6, twoTriangles));
    }

    void onlySearchShowsThePetersenDeadEnd() {
        const Completion completion = completed(10, petersen);
        QCOMPARE(completion.schedule.roundCount(), 10);
        QCOMPARE(completion.obstacle->kind, Search);
        QVERIFY(isSettled(completion, 10, petersen));
    }

    void everyStartOfSixTeamsInFullRounds() {
        Rounds start;
        int wrong = 0;
        int deadEnds = 0;
        forEachFullStart(start, [&](const Rounds& given) {
            wrong += agreesWithBruteForce(6, given) ? 0 : 1;
            deadEnds += completed(6, given).verdict == Late ? 1 : 0;
        });
        QCOMPARE(wrong, 0);
        // Ten ways to split into triangles, each reached by two sets of three rounds in any order.
        QCOMPARE(deadEnds, 10 * 2 * 6);
    }

    // What can be appended depends only on which matches are played, so this covers every start.
    void everySetOfPlayedMatchesOfSixTeams() {
        const std::vector<Match> all = unplayed(6, {});
        for (unsigned set = 0; set < 1U << all.size(); ++set) {
            std::vector<Match> played;
            for (std::size_t index = 0; index < all.size(); ++index) {
                if ((set >> index & 1) != 0) {
                    played.push_back(all[index]);
                }
            }
            QVERIFY2(agreesWithBruteForce(6, packed(played)), qPrintable(QString::number(set)));
        }
    }

    void randomStartsAgreeWithBruteForce() {
        Random random(1);
        for (int trial = 0; trial < 1000; ++trial) {
            const int teams = 7 + trial % 2;
            const Rounds given =
                randomStart(teams, 1 + random.below(8), 1 + random.below(6), random);
            QVERIFY(agreesWithBruteForce(teams, given));
        }
    }

    void randomStartsOfUpToTwentyTeamsAreSettled() {
        Random random(2);
        for (const int teams : {10, 11, 12, 19, 20}) {
            for (int trial = 0; trial < 10; ++trial) {
                for (Rounds given = randomStart(teams, teams, trial % 2 == 0 ? 50 : 1, random);
                     !given.empty(); given.pop_back()) {
                    QVERIFY(isSettled(completed(teams, given), teams, given));
                }
            }
        }
    }

    void aLargeTournamentIsFinishedWithEvenVenues() {
        Random random(3);
        for (const int teams : {100, 101}) {
            const Rounds given = randomStart(teams, 5, 50, random);
            const Completion completion = completed(teams, given);
            QCOMPARE(completion.verdict, OnTime);
            const auto [fewest, most] = std::ranges::minmax(homeMatches(completion.schedule));
            QCOMPARE(most - fewest, teams % 2 == 0 ? 1 : 0);
            // Venues drawn by lot would give about one break for each match.
            QVERIFY(countBreaks(completion.schedule) < completion.schedule.matchCount() * 6 / 10);
            QVERIFY(completed(teams, given).schedule.rounds() == completion.schedule.rounds());
        }
    }

    void aPolygonStartGoesOnAsThePolygon() {
        for (const int teams : {2, 3, 9, 18}) {
            const Rounds whole = polygonSchedule(teams)->rounds();
            for (auto end = whole.begin(); end != whole.end(); ++end) {
                QVERIFY(completed(teams, {whole.begin(), end}).schedule.rounds() == whole);
            }
        }
    }

    void partlyFilledAndEmptyRoundsAreKept() {
        const Rounds given{{{2, 1}}, {}};
        const Completion completion = completed(4, given);
        QCOMPARE(completion.obstacle->kind, BusyTeam);
        QCOMPARE(completion.schedule.roundCount(), 5);
        QVERIFY(isSettled(completion, 4, given));
        QCOMPARE(completed(2, {{{1, 2}}, {}}).obstacle->kind, TooManyRounds);
    }

    void withoutBudgetItIsOneRoundOverAtMost() {
        Random random(4);
        for (int trial = 0; trial < 300; ++trial) {
            const int teams = 4 + random.below(30);
            const Rounds given = randomStart(teams, random.below(teams), 3, random);
            const Completion completion = completed(teams, given, random.below(2) * 2000);
            QVERIFY(completion.schedule.roundCount() <=
                    std::ssize(given) + mostAtOneTeam(teams, unplayed(teams, given)) + 1);
        }
        const Completion completion = completed(10, petersen, 0);
        QCOMPARE(completion.verdict, Unknown);
        QVERIFY(!completion.isShortest && !completion.obstacle);
    }

    void aStoppedBudgetStillGivesASchedule() {
        Random random(5);
        Budget budget;
        budget.stop();
        QCOMPARE(complete(10, petersen, budget)->verdict, Unknown);
        QCOMPARE(complete(300, randomStart(300, 2, 50, random), budget)->verdict, Unknown);
    }

    void faultsOtherThanMissingPairingsAreRefused() {
        Budget budget;
        const std::vector<Fault> expected{{Fault::Kind::TwiceInRound, 1, 1},
                                          {Fault::Kind::RepeatedPairing, 2, 1, 2}};
        QVERIFY(complete(4, {{{1, 2}, {1, 3}}, {{2, 1}}}, budget).error() == expected);
        QCOMPARE(complete(1, {}, budget).error().front().kind, Fault::Kind::TeamCount);
    }
};

MATCHWORK_SUITE(CompletionTest)
#include "completion_test.moc"
