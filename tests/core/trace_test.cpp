#include "tests/core/naive_matchsticks.h"
#include "tests/support/suite.h"

#include <matchwork/schedule/polygon.h>
#include <matchwork/trace/polygon_trace.h>
#include <matchwork/trace/table_trace.h>

#include <QTest>

using namespace matchwork;
using namespace matchwork::test;

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void tableFramesAreThoseOfTheRunningLoop() {
        using enum TableFrame::Line;
        for (const MatchstickRules& rules : allRulesWithin(4)) {
            for (const int x : {1, 3, 18}) {
                const TableTrace trace(rules, x);
                const int first = std::min(rules.moves.smallest(), x + 1);
                std::vector<TableFrame> run{{Empty, 0, 0}, {Start, first - 1, first}};
                for (int i = first; i <= x; ++i) {
                    run.push_back({Ask, i, i});
                    run.push_back({Look, i, i});
                    QCOMPARE(trace.stepDeciding(i), std::ssize(run));
                    run.push_back({naiveWins(rules, i) ? SetYes : SetNo, i, i + 1});
                }
                run.push_back({Done, x, x + 1});
                if (trace.period()) {
                    run.insert(run.end(), {{Repeat, x, x + 1}, {Fold, x, x + 1}, {Rule, x, x + 1}});
                }
                QCOMPARE(trace.size(), std::ssize(run));
                for (int step = trace.size() - 1; step >= 0; --step) {
                    QVERIFY(trace.frameAt(step) == run[step]);
                }
            }
        }
    }

    void polygonColorsEachEdgeOnceAndInItsRound() {
        for (int teams = 2; teams <= 13; ++teams) {
            const PolygonTrace trace(teams);
            for (int round = 1; round <= trace.roundCount(); ++round) {
                for (const Match match : polygonRound(teams, round)) {
                    int changes = 0;
                    for (int step = 1; step < trace.size(); ++step) {
                        if (trace.isColored(trace.frameAt(step), match) !=
                            trace.isColored(trace.frameAt(step - 1), match)) {
                            QCOMPARE(trace.frameAt(step).round, round);
                            ++changes;
                        }
                    }
                    QCOMPARE(changes, 1);
                    QVERIFY(trace.isColored(trace.frameAt(trace.stepCompleting(round)), match));
                }
            }
        }
    }

    void polygonCanBeEnteredAnywhere() {
        using enum PolygonFrame::Line;
        const PolygonTrace trace(1024);
        QVERIFY(trace.frameAt(trace.stepCompleting(699) + 1) == (PolygonFrame{Side, 700, 699}));
        QVERIFY(trace.frameAt(trace.size() - 2) == (PolygonFrame{Done, 0, 1023}));
        QVERIFY(trace.frameAt(trace.size() - 1) == (PolygonFrame{Venues, 0, 1023}));
    }
};

MATCHWORK_SUITE(TraceTest)
#include "trace_test.moc"
