#include "tests/core/naive_matchsticks.h"
#include "tests/support/suite.h"

#include <matchwork/games/matchstick_period.h>
#include <matchwork/games/winning_table.h>

#include <QTest>

using namespace matchwork;
using namespace matchwork::test;

namespace {

/// Tries every period and start on a table far longer than either.
Period naivePeriod(const MatchstickRules& rules) {
    const WinningTable table(rules, 600);
    for (int length = 1;; ++length) {
        int start = table.largestPile() - length + 1;
        while (start > 0 && table.wins(start - 1) == table.wins(start - 1 + length)) {
            --start;
        }
        if (start < 100) {
            return {start, length};
        }
    }
}

} // namespace

class WinningTableTest : public QObject {
    Q_OBJECT

private slots:
    void eighteenSticksReadAsInTheTextbook() {
        const WinningTable table({}, 18);
        QString letters;
        for (int pile = 1; pile <= 18; ++pile) {
            letters += table.wins(pile) ? 'Y' : 'N';
        }
        QCOMPARE(letters, "NYYYNYYYNYYYNYYYNY");
        QCOMPARE(table.winningMoves(18), std::vector{1});
        QCOMPARE(table.winningMoves(15), std::vector{2});
        QVERIFY(table.winningMoves(17).empty());
    }

    void agreesWithNaiveSearch() {
        for (const MatchstickRules& rules : allRulesWithin(7)) {
            const WinningTable table(rules, 20);
            for (int pile = 0; pile <= 20; ++pile) {
                std::vector<int> winning;
                for (int take = 1; take <= pile; ++take) {
                    if (rules.moves.contains(take) && !naiveWins(rules, pile - take)) {
                        winning.push_back(take);
                    }
                }
                QCOMPARE(table.wins(pile), naiveWins(rules, pile));
                QCOMPARE(table.winningMoves(pile), winning);
            }
        }
    }

    void movesAreSortedAndChecked() {
        QVERIFY(*MoveSet::from({3, 1, 2, 3}) == MoveSet());
        QCOMPARE(MoveSet::from({}).error(), MoveSetError::Empty);
        QCOMPARE(MoveSet::from({2, 0}).error(), MoveSetError::NotPositive);
        QCOMPARE(MoveSet::from({1, 10'001}).error(), MoveSetError::TooLarge);
    }

    void findsKnownPeriods() {
        const auto periodOf = [](std::vector<int> takes, Ending ending) {
            return provedPeriod(WinningTable(rulesOf(std::move(takes), ending), 100));
        };
        QCOMPARE(periodOf({1, 2, 3}, Ending::LastLoses), (Period{0, 4}));
        QCOMPARE(periodOf({1, 2}, Ending::LastLoses), (Period{0, 3}));
        QCOMPARE(periodOf({1, 3, 4}, Ending::LastLoses), (Period{0, 7}));
        QCOMPARE(periodOf({1, 4, 10}, Ending::LastWins), (Period{11, 11}));
    }

    void aPeriodIsClaimedOnlyOnceItIsProved() {
        for (const MatchstickRules& rules : allRulesWithin(7)) {
            const Period truth = naivePeriod(rules);
            const int proofEnds = truth.start + truth.length + rules.moves.largest() - 1;
            for (int size = 0; size <= proofEnds + 10; ++size) {
                QCOMPARE(provedPeriod(WinningTable(rules, size)),
                         size < proofEnds ? std::nullopt : std::optional(truth));
            }
        }
    }
};

MATCHWORK_SUITE(WinningTableTest)
#include "winning_table_test.moc"
