#include "tests/core/numbers.h"
#include "tests/support/suite.h"

#include <matchwork/games/nim.h>

#include <QTest>

#include <algorithm>
#include <map>

using namespace matchwork;
using namespace matchwork::test;

namespace {

/// Searches the game tree, remembering whole positions.
class NaiveNim {
public:
    explicit NaiveNim(Ending ending) : ending_(ending) {}

    const Solution& solve(const std::vector<int>& rows) {
        if (const auto known = known_.find(rows); known != known_.end()) {
            return known->second;
        }
        Solution solution;
        for (int row = 0; row < std::ssize(rows); ++row) {
            for (int take = 1; take <= rows[row]; ++take) {
                std::vector<int> next = rows;
                next[row] -= take;
                if (!solve(next).wins) {
                    solution.moves.push_back({row, Natural(take), leaving(0, next[row])});
                }
            }
        }
        const bool over = std::ranges::max(rows) == 0;
        solution.wins = over ? ending_ == Ending::LastLoses : !solution.moves.empty();
        return known_[rows] = solution;
    }

private:
    Ending ending_;
    std::map<std::vector<int>, Solution> known_;
};

} // namespace

class NimTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithNaiveSearch() {
        for (const Ending ending : {Ending::LastWins, Ending::LastLoses}) {
            NaiveNim naive(ending);
            for (int code = 0; code < 8 * 8 * 8 * 8; ++code) {
                const std::vector rows{code & 7, code >> 3 & 7, code >> 6 & 7, code >> 9};
                QCOMPARE(solveNim(naturals(rows), ending), naive.solve(rows));
            }
            QCOMPARE(solveNim({}, ending), naive.solve({0}));
        }
    }

    void hugeWinningMovesLeadToLossesAndNoMoveLeadsOnToAnother() {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Ending ending = round % 2 == 0 ? Ending::LastWins : Ending::LastLoses;
            std::vector<Natural> rows(2 + random.below(6));
            std::ranges::generate(rows, [&] { return randomNatural(random, 300); });
            const Solution solution = solveNim(rows, ending);
            QVERIFY(solution.wins && !solution.moves.empty());
            for (const WinningMove& move : solution.moves) {
                std::vector<Natural> next = rows;
                next[move.row] = rows[move.row] - move.take;
                QCOMPARE(move.leaves, leaving(0, next[move.row]));
                QCOMPARE(solveNim(next, ending), Solution{});
                Natural& row = next[random.below(static_cast<int>(next.size()))];
                row = randomNatural(random, 310) % row;
                QVERIFY(solveNim(next, ending).wins);
            }
        }
    }

    void namesTheEndgame() {
        QCOMPARE(nimSum(naturals({3, 4, 5})), 2);
        QCOMPARE(nimEndgame(naturals({1, 2, 2}), Ending::LastLoses), NimEndgame::None);
        QCOMPARE(nimEndgame(naturals({1, 1, 2}), Ending::LastLoses), NimEndgame::OneLongRow);
        QCOMPARE(nimEndgame(naturals({1, 0, 1}), Ending::LastLoses), NimEndgame::OnlyOnes);
        QCOMPARE(nimEndgame(naturals({1, 0, 1}), Ending::LastWins), NimEndgame::None);
    }

    void movesStopAtTheLimit() {
        const std::vector<Natural> rows(101, 5);
        QCOMPARE(solveNim(rows, Ending::LastWins).moves.size(), 100);
        QVERIFY(solveNim(rows, Ending::LastWins).more);
        QVERIFY(!solveNim(rows, Ending::LastWins, 101).more);
    }
};

MATCHWORK_SUITE(NimTest)
#include "nim_test.moc"
