#include "tests/core/naive_matchsticks.h"
#include "tests/support/suite.h"

#include <matchwork/games/matchstick_game.h>
#include <matchwork/games/matchstick_player.h>

#include <QTest>

#include <algorithm>
#include <set>

using namespace matchwork;
using namespace matchwork::test;

namespace {

/// Plays the computer, in seat `seat`, against every possible sequence of replies.
bool winsEveryLine(const MatchstickPlayer& computer, const MatchstickGame& game, int seat) {
    if (game.isOver()) {
        return game.winner() == seat;
    }
    if (game.moveCount() % 2 == seat) {
        return winsEveryLine(computer, *game.after(computer.perfectMove(game.pile()).value()),
                             seat);
    }
    return std::ranges::all_of(game.rules().moves.legalAt(game.pile()), [&](int take) {
        return winsEveryLine(computer, *game.after(take), seat);
    });
}

/// The length of the game when the winner hurries and the loser stalls.
int naiveLength(const MatchstickRules& rules, int pile) {
    const bool winning = naiveWins(rules, pile);
    std::set<int> lengths;
    for (const int take : rules.moves.legalAt(pile)) {
        if (!winning || !naiveWins(rules, pile - take)) {
            lengths.insert(1 + naiveLength(rules, pile - take));
        }
    }
    if (lengths.empty()) {
        return 0;
    }
    return winning ? *lengths.begin() : *lengths.rbegin();
}

MatchstickGame play(int pile, std::initializer_list<int> takes) {
    MatchstickGame game({}, pile);
    for (const int take : takes) {
        game = *game.after(take);
    }
    return game;
}

} // namespace

class MatchstickGameTest : public QObject {
    Q_OBJECT

private slots:
    void perfectComputerWinsEveryWinnableGame() {
        for (const MatchstickRules& rules : allRulesWithin(5)) {
            const MatchstickPlayer computer(WinningTable(rules, 30));
            for (int pile = 0; pile <= 30; ++pile) {
                const int seat = computer.table().wins(pile) ? 0 : 1;
                QVERIFY(winsEveryLine(computer, MatchstickGame(rules, pile), seat));
            }
        }
    }

    void lostComputerHoldsOutAsLongAsItCan() {
        for (const MatchstickRules& rules : allRulesWithin(5)) {
            const MatchstickPlayer computer(WinningTable(rules, 16));
            for (int pile = rules.moves.smallest(); pile <= 16; ++pile) {
                const int left = pile - computer.perfectMove(pile).value();
                QCOMPARE(1 + naiveLength(rules, left), naiveLength(rules, pile));
            }
        }
    }

    void easyComputerErrsButSeesTheEnd() {
        const MatchstickPlayer computer(WinningTable({}, 18));
        Random random(1);
        std::set<int> tried;
        for (int game = 0; game < 50; ++game) {
            tried.insert(computer.easyMove(18, random).value());
            QCOMPARE(computer.easyMove(4, random), 3);
        }
        QCOMPARE(tried, (std::set{1, 2, 3}));
        QVERIFY(!computer.easyMove(0, random));
    }

    void illegalMovesSayWhy() {
        QCOMPARE(play(18, {}).after(4).error(), MoveError::NotInRules);
        QCOMPARE(play(2, {}).after(3).error(), MoveError::TooFewSticks);
        QCOMPARE(play(2, {2}).after(1).error(), MoveError::GameOver);
    }

    void whoeverMovedLastTookTheLastStick() {
        QCOMPARE(MatchstickGame(rulesOf({2}, Ending::LastWins), 3).after(2)->winner(), 0);
        QCOMPARE(MatchstickGame(rulesOf({2}, Ending::LastLoses), 3).after(2)->winner(), 1);
    }
};

MATCHWORK_SUITE(MatchstickGameTest)
#include "matchstick_game_test.moc"
