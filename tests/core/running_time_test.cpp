#include "tests/support/suite.h"

#include <matchwork/games/running_time.h>
#include <matchwork/games/winning_table.h>

#include <QTest>

using namespace matchwork;

class RunningTimeTest : public QObject {
    Q_OBJECT

private slots:
    void countedStepsFollowTheFormula() {
        constexpr int largest = 1'000'003;
        const WinningTable table({}, largest);
        Budget budget;
        for (const int x : {0, 1, 2, 3, 4, 5, 6, 17, 18, 262'147, 262'148, 262'149, largest}) {
            const LoopRun run = *runTextbookLoop(x, budget);
            QCOMPARE(run.wins, table.wins(x));
            QCOMPARE(run.steps, x < 3 ? 4 : 5 * x - 11);
            QCOMPARE(textbookSteps(x), run.steps);
        }
        QCOMPARE(textbookSteps(9876543210), 49'382'716'039);
    }

    void everyPassIsOneUnitOfWork() {
        Budget exact(997);
        QVERIFY(runTextbookLoop(1000, exact));
        QCOMPARE(exact.progress(), 1.0);
        Budget oneShort(996);
        QCOMPARE(runTextbookLoop(1000, oneShort).error(), Unfinished::OverBudget);
    }
};

MATCHWORK_SUITE(RunningTimeTest)
#include "running_time_test.moc"
