#include "tests/core/naive_rows.h"
#include "tests/support/suite.h"

#include <matchwork/games/rows/row_solver.h>
#include <matchwork/games/rows/sibert_conway.h>

#include <QTest>

#include <limits>

using namespace matchwork;
using namespace matchwork::test;

namespace {

constexpr int everyMove = std::numeric_limits<int>::max();
constexpr std::array endings{Ending::LastWins, Ending::LastLoses};

bool agreesWithNaive(const RowRules& rules, const std::vector<std::vector<int>>& positions) {
    RowSolver solver(rules);
    NaiveRows naive(rules);
    Budget budget(Budget::unlimited);
    return std::ranges::all_of(positions, [&](const std::vector<int>& rows) {
        const Solution expected = naive.solve(rows);
        return *solver.solve(naturals(rows), budget, everyMove) == expected &&
               *solver.wins(rows, budget) == expected.wins;
    });
}

/// The solution as found by asking for the outcome after every single move.
Solution byTryingEveryMove(RowSolver& solver, const std::vector<int>& rows) {
    Budget budget(Budget::unlimited);
    Solution solution;
    for (int row = 0; row < std::ssize(rows); ++row) {
        std::vector<int> next = rows;
        next.push_back(0);
        for (const RowMove& move : solver.rules().moves.movesIn(rows[row])) {
            next[row] = move.left;
            next.back() = move.right;
            if (!*solver.wins(next, budget)) {
                solution.wins = true;
                solution.moves.push_back({row, Natural(move.take), leaving(move.left, move.right)});
            }
        }
    }
    return solution;
}

std::vector<RowRules> periodicRules() {
    return {rowRules("0.77"),  rowRules("0.77", Ending::LastLoses),
            rowRules("0.137"), rowRules("0.45"),
            rowRules("0.5"),   rowRules("0.303")};
}

} // namespace

class RowSolverTest : public QObject {
    Q_OBJECT

private slots:
    void presetsAgreeWithNaiveSearchUpToThirtyStones() {
        const auto positions = allPositionsWithin(30);
        for (const char* code : {"0.77", "0.07", "0.137"}) {
            for (const Ending ending : endings) {
                QVERIFY2(agreesWithNaive(rowRules(code, ending), positions), code);
            }
        }
    }

    void everyShortCodeAgreesWithNaiveSearch() {
        const auto positions = allPositionsWithin(13);
        for (const std::string& code : allShortCodes()) {
            for (const Ending ending : endings) {
                QVERIFY2(agreesWithNaive(rowRules(code, ending), positions), code.c_str());
            }
        }
    }

    void exceptionsWithTheLongestSpecialRowsAgreeWithNaiveSearch() {
        const std::vector<std::vector<int>> positions{{1, 9, 25}, {4, 9, 25}, {12, 25}, {17, 20}};
        QVERIFY(agreesWithNaive(rowRules("0.77", Ending::LastLoses), positions));
        QVERIFY(sibertConwayFlips(naturals({1, 0, 9, 25})));
        QVERIFY(!sibertConwayFlips(std::array{Natural(1), Natural(9876543210)}));
    }

    void movesFoundThroughThePeriodAreAllTheWinningMoves() {
        Random random(1);
        Budget budget(Budget::unlimited);
        for (const RowRules& rules : periodicRules()) {
            RowSolver solver(rules);
            for (int round = 0; round < 150; ++round) {
                std::vector<int> rows{10 + random.below(3000)};
                for (int more = random.below(4); more > 0; --more) {
                    rows.push_back(random.below(more == 3 ? 3000 : 26));
                }
                QCOMPARE(*solver.solve(naturals(rows), budget, everyMove),
                         byTryingEveryMove(solver, rows));
            }
        }
    }

    void hugeWinningMovesLeadToLossesAndNoMoveLeadsOnToAnother() {
        Random random(2);
        Budget budget(Budget::unlimited);
        for (const RowRules& rules : periodicRules()) {
            RowSolver solver(rules);
            for (int round = 0; round < 60; ++round) {
                std::vector<Natural> rows(1 + random.below(5));
                std::ranges::generate(rows, [&] { return randomNatural(random, 200); });
                const Solution solution = *solver.solve(rows, budget, 10);
                QCOMPARE(solution.wins, !solution.moves.empty());
                for (const WinningMove& move : solution.moves) {
                    std::vector<Natural> next = rows;
                    next.erase(next.begin() + move.row);
                    next.insert(next.end(), move.leaves.begin(), move.leaves.end());
                    const Natural smaller = move.leaves.size() == 2 ? move.leaves.front() : 0;
                    QCOMPARE(smaller + move.take + move.leaves.back(), rows[move.row]);
                    QCOMPARE(*solver.solve(next, budget), Solution{});

                    const RowMove reply = [&] {
                        const std::vector<RowMove> moves = rules.moves.movesIn(2000);
                        return moves[random.below(static_cast<int>(moves.size()))];
                    }();
                    next.back() = next.back() - reply.take - reply.left;
                    next.emplace_back(reply.left);
                    QVERIFY(solver.solve(next, budget, 0)->wins);
                }
            }
        }
    }

    void movesStopAtTheLimit() {
        Budget budget;
        for (const RowRules& rules : {rowRules("0.77"), rowRules("0.07", Ending::LastLoses)}) {
            RowSolver solver(rules);
            const std::vector<Natural> rows = naturals({6, 6, 6, 7, 7});
            const Solution all = *solver.solve(rows, budget);
            const auto count = static_cast<int>(all.moves.size());
            QVERIFY(count > 1);
            QCOMPARE(*solver.solve(rows, budget, count), all);
            QCOMPARE(*solver.solve(rows, budget, count - 1),
                     (Solution{true, {all.moves.begin(), all.moves.end() - 1}, true}));
        }
    }

    void onlyFiveKaylesRowsLoseWhenLastLoses() {
        RowSolver solver(rowRules("0.77", Ending::LastLoses));
        Budget budget;
        const std::vector<bool> wins = *solver.outcomeTable(1000, budget);
        std::vector<int> losing;
        for (int row = 0; row <= 1000; ++row) {
            if (!wins.at(row)) {
                losing.push_back(row);
            }
        }
        QCOMPARE(losing, (std::vector{1, 4, 9, 12, 20}));
        QCOMPARE(*solver.outcomePeriod(budget), (Period{21, 1}));
        QCOMPARE(*RowSolver({}).outcomePeriod(budget), (Period{1, 1}));
    }

    void hugeRowsHaveTheValueThatThePeriodGives() {
        RowSolver solver({});
        Budget budget;
        const std::vector<int> values = *solver.grundyTable(200, budget);
        Random random(3);
        const Natural manyPeriods = randomNatural(random, 10'000) * 12;
        for (int row = 71; row <= 200; ++row) {
            QCOMPARE(*solver.grundyValue(manyPeriods + row, budget), values[row]);
        }
    }

    void whatIsOutOfReachIsUndecided() {
        for (const RowRules& rules : {rowRules("0.6"), rowRules("0.07", Ending::LastLoses)}) {
            const auto ask = [&](auto question) {
                RowSolver solver(rules);
                Budget budget(3'000'000);
                return question(solver, budget);
            };
            const auto solveRow = [&](const Natural& row) {
                return ask([&](RowSolver& s, Budget& b) { return s.solve(std::array{row}, b); });
            };
            QVERIFY(solveRow(30));
            QCOMPARE(solveRow(9876543210).error(), Unfinished::OverBudget);
            QCOMPARE(ask([](RowSolver& s, Budget& b) { return s.outcomePeriod(b); }).error(),
                     Unfinished::OverBudget);
            QCOMPARE(ask([](RowSolver& s, Budget& b) { return s.outcomeTable(99'999, b); }).error(),
                     Unfinished::OverBudget);

            const std::vector<bool> partial =
                *ask([](RowSolver& s, Budget& b) { return s.outcomesWithinBudget(99'999, b); });
            QVERIFY(partial.size() > 30 && partial.size() < 99'999);
            NaiveRows naive(rules);
            for (int row = 0; row <= 30; ++row) {
                QCOMPARE(partial[row], naive.wins({row}));
            }
        }
    }
};

MATCHWORK_SUITE(RowSolverTest)
#include "row_solver_test.moc"
