#include "tests/core/naive_rows.h"
#include "tests/support/suite.h"

#include <matchwork/trace/row_trace.h>

#include <QTest>

#include <set>

using namespace matchwork;
using namespace matchwork::test;

class RowTraceTest : public QObject {
    Q_OBJECT

private slots:
    void framesAreThoseOfTheRunningLoop() {
        using enum RowFrame::Line;
        for (const int largest : {0, 1, 12}) {
            Budget budget;
            const RowTrace trace = *RowTrace::make({}, largest, budget);
            std::vector<RowFrame> run{{Empty, 0, 0}, {Start, 0, 1}};
            for (int n = 1; n <= largest; ++n) {
                run.insert(run.end(), {{Ask, n, n}, {Splits, n, n}});
                QCOMPARE(RowTrace::stepDeciding(n), std::ssize(run));
                run.push_back({Decide, n, n + 1});
            }
            run.push_back({Done, largest, largest + 1});
            QCOMPARE(trace.size(), std::ssize(run));
            for (int step = -1; step <= trace.size(); ++step) {
                QVERIFY(trace.frameAt(step) == run[std::clamp(step, 0, trace.size() - 1)]);
            }
        }
    }

    void optionsExplainEachRow() {
        for (const char* code : {"0.77", "0.137", "0.4"}) {
            for (const Ending ending : {Ending::LastWins, Ending::LastLoses}) {
                Budget budget;
                const RowTrace trace = *RowTrace::make(rowRules(code, ending), 27, budget);
                NaiveRows naive(trace.rules());
                QCOMPARE(trace.grundyValues().empty(), ending == Ending::LastLoses);
                for (int row = 0; row <= 27; ++row) {
                    QCOMPARE(trace.outcomes().at(row), naive.wins({row}));
                    std::set<std::optional<int>> reached;
                    for (const auto& [move, opponentWins, grundy] : trace.optionsOf(row)) {
                        QCOMPARE(opponentWins, naive.wins({move.left, move.right}));
                        QCOMPARE(grundy.has_value(), ending == Ending::LastWins);
                        reached.insert(grundy);
                    }
                    int missing = 0;
                    while (reached.contains(missing)) {
                        ++missing;
                    }
                    QVERIFY(ending == Ending::LastLoses || trace.grundyValues()[row] == missing);
                }
            }
        }
    }

    void endsWhereTheBudgetEnds() {
        for (const RowRules& rules : {rowRules("0.6"), rowRules("0.07", Ending::LastLoses)}) {
            for (const int cap : {0, 100'000}) {
                Budget budget(cap);
                const RowTrace trace = *RowTrace::make(rules, 10'000, budget);
                QVERIFY(trace.largestRow() >= 0 && trace.largestRow() < 10'000);
                QCOMPARE(trace.optionsOf(trace.largestRow()).size(),
                         rules.moves.movesIn(trace.largestRow()).size());
            }
        }
    }
};

MATCHWORK_SUITE(RowTraceTest)
#include "row_trace_test.moc"
