#include "tests/core/naive_matchsticks.h"
#include "tests/core/numbers.h"
#include "tests/support/suite.h"

#include <matchwork/games/matchstick_period.h>
#include <matchwork/games/matchstick_solver.h>
#include <matchwork/games/one_to_k.h>

#include <QTest>

#include <numeric>

using namespace matchwork;
using namespace matchwork::test;

namespace {

Solution naiveSolution(const MatchstickRules& rules, int pile) {
    Solution solution{.wins = naiveWins(rules, pile)};
    for (const int take : rules.moves.legalAt(pile)) {
        if (!naiveWins(rules, pile - take)) {
            solution.moves.push_back({0, Natural(take), leaving(0, pile - take)});
        }
    }
    return solution;
}

std::vector<int> naiveGrundy(const MoveSet& moves, int largestPile) {
    std::vector<int> values;
    for (int pile = 0; pile <= largestPile; ++pile) {
        std::vector<bool> reached(moves.all().size() + 1);
        for (const int take : moves.legalAt(pile)) {
            reached[values[pile - take]] = true;
        }
        values.push_back(
            static_cast<int>(std::find(reached.begin(), reached.end(), false) - reached.begin()));
    }
    return values;
}

/// Tries every period on a table far longer than it and its start.
Period naivePeriod(const std::vector<int>& values) {
    for (int length = 1;; ++length) {
        auto start = static_cast<int>(values.size()) - length;
        while (start > 0 && values[start - 1] == values[start - 1 + length]) {
            --start;
        }
        if (start < std::ssize(values) / 6) {
            return {start, length};
        }
    }
}

MatchstickRules randomRules(Random& random, int count, int largest) {
    std::vector<int> takes(count);
    std::ranges::generate(takes, [&] { return 1 + random.below(largest); });
    return rulesOf(takes, random.below(2) == 0 ? Ending::LastWins : Ending::LastLoses);
}

} // namespace

class MatchstickSolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithNaiveSearch() {
        Budget budget(Budget::unlimited);
        for (const MatchstickRules& rules : allRulesWithin(7)) {
            for (int pile = 0; pile <= 20; ++pile) {
                QCOMPARE(*solveMatchsticks(rules, pile, budget), naiveSolution(rules, pile));
            }
        }
    }

    void periodsAreTheSmallestAndEarliest() {
        Budget budget(Budget::unlimited);
        for (const MatchstickRules& rules : allRulesWithin(7)) {
            QCOMPARE(*outcomePeriod(rules, budget), provedPeriod(WinningTable(rules, 600)));
            QCOMPARE(*grundyPeriod(rules, budget), naivePeriod(naiveGrundy(rules.moves, 600)));
        }
        const MatchstickRules settlingApart = rulesOf({1, 4, 10}, Ending::LastWins);
        QCOMPARE(*outcomePeriod(settlingApart, budget), (Period{11, 11}));
        QCOMPARE(*grundyPeriod(settlingApart, budget), (Period{16, 11}));
    }

    void longTablesAgreeWithThePlainLoop() {
        Random random(1);
        Budget budget(Budget::unlimited);
        for (const int largest : {5, 63, 64, 65, 300, 1000, 10'000}) {
            for (const int count : {1, 3, 10, 400}) {
                const MatchstickRules rules = randomRules(random, count, largest);
                const WinningTable plain(rules, 30'000);
                QVERIFY(*outcomeTable(rules, 30'000, budget) == plain.outcomes());
                QVERIFY(*grundyTable(rules, 30'000, budget) == naiveGrundy(rules.moves, 30'000));

                const int pile = 20'000 + random.below(10'000);
                const Solution solution = *solveMatchsticks(rules, pile, budget, 400);
                std::vector<int> takes;
                takes.reserve(solution.moves.size());
                for (const WinningMove& move : solution.moves) {
                    takes.push_back(*move.take.toInt());
                }
                QCOMPARE(solution.wins, plain.wins(pile));
                QCOMPARE(takes, plain.winningMoves(pile));
            }
        }
    }

    void hugePileLosesExactlyWhenNoMoveLeadsToALoss() {
        Random random(2);
        Budget budget(Budget::unlimited);
        for (int round = 0; round < 100; ++round) {
            const MatchstickRules rules = randomRules(random, 1 + random.below(5), 30);
            const Natural pile = randomNatural(random, round < 5 ? 10'000 : 30);
            Solution expected;
            for (const int take : rules.moves.all()) {
                if (!solveMatchsticks(rules, pile - take, budget)->wins) {
                    expected.wins = true;
                    expected.moves.push_back({0, Natural(take), {pile - take}});
                }
            }
            QCOMPARE(*solveMatchsticks(rules, pile, budget), expected);
        }
    }

    void withoutAPeriodOnlySmallPilesAreAnswered() {
        const MatchstickRules rules = rulesOf({301, 699, 1000}, Ending::LastWins);
        constexpr int cap = 100'000;
        Budget forPeriod(cap);
        QCOMPARE(outcomePeriod(rules, forPeriod).error(), Unfinished::OverBudget);
        Budget forLarge(cap);
        QCOMPARE(solveMatchsticks(rules, 9876543210, forLarge).error(), Unfinished::OverBudget);
        Budget forSmall(cap);
        QCOMPARE(solveMatchsticks(rules, 5000, forSmall)->wins,
                 WinningTable(rules, 5000).wins(5000));
    }

    void aPeriodBeyondTheLargestTableIsOverBudget() {
        Random random(3);
        Budget budget(Budget::unlimited);
        const MatchstickRules rules = randomRules(random, 30, 1000);
        QCOMPARE(solveMatchsticks(rules, 9876543210, budget).error(), Unfinished::OverBudget);
        QCOMPARE(outcomeTable(rules, largestTableSize + 1, budget).error(), Unfinished::OverBudget);
    }

    void movesStopAtTheLimit() {
        Budget budget;
        const MatchstickRules odd = rulesOf({1, 3, 5}, Ending::LastWins);
        QVERIFY(solveMatchsticks(odd, 9, budget, 2)->more);
        QCOMPARE(solveMatchsticks(odd, 9, budget, 2)->moves.size(), 2);
        QVERIFY(!solveMatchsticks(odd, 9, budget, 3)->more);
    }

    void oneToKFormulasAgreeWithTheTable() {
        Budget budget;
        for (const Ending ending : {Ending::LastWins, Ending::LastLoses}) {
            for (const int k : {1, 2, 3, 7, 150}) {
                std::vector<int> takes(k);
                std::iota(takes.begin(), takes.end(), 1);
                const MatchstickRules listed = rulesOf(takes, ending);
                const OneToKRules rules{Natural(k), ending};
                QCOMPARE(*outcomeTable(rules, 100, budget), WinningTable(listed, 100).outcomes());
                QCOMPARE(*grundyTable(rules, 100, budget), naiveGrundy(listed.moves, 100));
                QCOMPARE(*outcomePeriod(listed, budget), (Period{0, *periodLength(rules).toInt()}));
            }
        }
    }

    void pileAndKMayHaveTenThousandDigits() {
        Random random(4);
        const Natural k = randomNatural(random, 10'000);
        const OneToKRules rules{k, Ending::LastWins};
        QCOMPARE(solveMatchsticks(rules, (k + 1) * 7), Solution{});
        QCOMPARE(solveMatchsticks(rules, k).moves, (std::vector<WinningMove>{{0, k, {}}}));
        QCOMPARE(solveMatchsticks({k, Ending::LastLoses}, k).moves,
                 (std::vector<WinningMove>{{0, k - 1, {1}}}));
        Budget budget;
        QCOMPARE(*grundyTable(rules, 3, budget), (std::vector{0, 1, 2, 3}));
        QCOMPARE(solveMatchsticks(OneToKRules{}, 9876543210).moves.front().take, 1);
    }
};

MATCHWORK_SUITE(MatchstickSolverTest)
#include "matchstick_solver_test.moc"
