#include "tests/core/naive_rows.h"
#include "tests/support/suite.h"

#include <matchwork/games/rows/mirror_strategy.h>
#include <matchwork/games/rows/stone_places.h>

#include <QTest>

using namespace matchwork;
using namespace matchwork::test;

namespace {

StonePlaces placesOf(std::string_view picture) {
    std::vector<bool> present;
    for (const char place : picture) {
        present.push_back(place == 'o');
    }
    return StonePlaces(present);
}

std::vector<int> lengthsIn(const StonePlaces& places) {
    std::vector<int> lengths;
    for (const Stretch row : places.rows()) {
        lengths.push_back(row.count);
    }
    return lengths;
}

/// Whether the mirror player has a reply to every sequence of moves, and so moves last.
bool alwaysReplies(const StonePlaces& places, const OctalRule& rule) {
    return std::ranges::all_of(places.legalMoves(rule), [&](Stretch move) {
        const StonePlaces next = *places.after(move, rule);
        const std::optional<Stretch> reply = mirrorReply(next, rule, move);
        return reply && alwaysReplies(*next.after(*reply, rule), rule);
    });
}

} // namespace

class StonePlacesTest : public QObject {
    Q_OBJECT

private slots:
    void stonesKeepTheirPlaces() {
        const StonePlaces places = StonePlaces::ofRows(std::array{3, 0, 4});
        QCOMPARE(places, placesOf("ooo.oooo"));
        QCOMPARE(*places.after({5, 2}, {}), placesOf("ooo.o..o"));
        QCOMPARE(places.rows(), (std::vector<Stretch>{{0, 3}, {4, 4}}));
        QCOMPARE(placesOf("oo.o").legalMoves({}),
                 (std::vector<Stretch>{{0, 1}, {0, 2}, {1, 1}, {3, 1}}));
    }

    void illegalMovesSayWhy() {
        using enum PlaceError;
        const StonePlaces places = placesOf("ooo.o");
        for (const Stretch move : {Stretch{-1, 1}, Stretch{4, 2}, Stretch{0, 0}}) {
            QCOMPARE(places.after(move, {}).error(), OutsidePlaces);
        }
        QCOMPARE(places.after({2, 2}, {}).error(), StoneGone);
        QCOMPARE(places.after({0, 3}, {}).error(), NotInRules);
        QCOMPARE(places.after({0, 1}, OctalRule::dawsonsChess()).error(), LeavesWrongRows);
    }

    void winningMovesAgreeWithNaiveSearch() {
        constexpr int placeCount = 11;
        Budget budget(Budget::unlimited);
        for (const char* code : {"0.77", "0.07", "0.137", "0.456"}) {
            for (const Ending ending : {Ending::LastWins, Ending::LastLoses}) {
                const RowRules rules = rowRules(code, ending);
                RowSolver solver(rules);
                NaiveRows naive(rules);
                for (int bits = 0; bits < 1 << placeCount; ++bits) {
                    std::vector<bool> present(placeCount);
                    for (int place = 0; place < placeCount; ++place) {
                        present[place] = (bits >> place & 1) != 0;
                    }
                    const StonePlaces places(present);
                    std::vector<Stretch> expected = places.legalMoves(rules.moves);
                    std::erase_if(expected, [&](Stretch move) {
                        return naive.wins(lengthsIn(*places.after(move, rules.moves)));
                    });
                    QCOMPARE(*winningMoves(places, solver, budget), expected);
                    QCOMPARE(*wins(places, solver, budget), naive.wins(lengthsIn(places)));
                }
            }
        }
    }

    void mirrorPlayerMovesLastInEveryKaylesRow() {
        for (int length = 1; length <= 12; ++length) {
            const StonePlaces row = StonePlaces::ofRows(std::array{length});
            const Stretch opening = mirrorOpening(row, {}).value();
            QCOMPARE(opening, (Stretch{(length - 1) / 2, 2 - length % 2}));
            QVERIFY(alwaysReplies(*row.after(opening, {}), {}));
        }
    }

    void mirrorPlayerAdmitsWhenItHasNoMove() {
        QVERIFY(!mirrorOpening(placesOf("oo.oo"), {}));
        QVERIFY(!mirrorOpening(placesOf(".oooo"), {}));
        QVERIFY(!mirrorOpening(placesOf("ooooo"), OctalRule::dawsonsKayles()));
        QVERIFY(!mirrorReply(placesOf("oo.oo"), {}, {2, 1}));
        QVERIFY(!mirrorReply(placesOf("...oo"), {}, {0, 1}));
    }
};

MATCHWORK_SUITE(StonePlacesTest)
#include "stone_places_test.moc"
