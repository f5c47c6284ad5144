#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <matchwork/base/random.h>
#include <matchwork/schedule/appearances.h>
#include <matchwork/schedule/berger.h>
#include <matchwork/schedule/metrics.h>
#include <matchwork/schedule/polygon.h>
#include <matchwork/schedule/two_legs.h>

#include <QTest>

#include <map>

using namespace matchwork;
using enum Fault::Kind;

namespace {

/// Breaks and the longest run, read off each team's string of venues.
std::pair<int, int> naiveRuns(const Fixtures& fixtures) {
    std::map<int, QString> venues;
    for (const Round& round : fixtures.rounds()) {
        for (const auto [home, away] : round) {
            venues[home] += 'H';
            venues[away] += 'A';
        }
    }
    qsizetype breaks = 0;
    int longest = 0;
    for (const auto& [team, text] : venues) {
        breaks += text.count("HH") + text.count("AA");
        while (text.contains(QString(longest + 1, 'H')) ||
               text.contains(QString(longest + 1, 'A'))) {
            ++longest;
        }
    }
    return {static_cast<int>(breaks), longest};
}

} // namespace

class SeasonTest : public QObject {
    Q_OBJECT

private slots:
    void theBergerTableOfSixIsFides() {
        const std::vector<Round> expected{{{1, 6}, {2, 5}, {3, 4}},
                                          {{6, 4}, {5, 3}, {1, 2}},
                                          {{2, 6}, {3, 1}, {4, 5}},
                                          {{6, 5}, {1, 4}, {2, 3}},
                                          {{3, 6}, {4, 2}, {5, 1}}};
        QVERIFY(bergerSchedule(6)->rounds() == expected);
        QVERIFY(!bergerSchedule(1) && !bergerSchedule(2049) && !polygonSeason(1));
    }

    void bergerTablesAreAsPublished() {
        const QByteArray table = test::contentOf(test::referenceFile("berger.csv"));
        if (table.isEmpty()) {
            QSKIP("The reference files are absent.");
        }
        std::map<int, std::vector<Round>> published;
        for (const QByteArray& line : table.trimmed().split('\n').mid(1)) {
            const QByteArrayList cells = line.trimmed().split(',');
            std::vector<Round>& rounds = published[cells[0].toInt()];
            rounds.resize(cells[1].toInt());
            rounds.back().push_back({cells[3].toInt(), cells[4].toInt()});
        }
        QVERIFY(published.size() >= 7);
        for (auto& [teams, rounds] : published) {
            QVERIFY(bergerSchedule(teams)->rounds() == rounds);
            for (Round& round : rounds) {
                std::erase_if(round, [rest = teams](Match match) { return match.involves(rest); });
            }
            QVERIFY(bergerSchedule(teams - 1)->rounds() == rounds);
        }
    }

    void twoLegsHaveTheFewestBreaksAndNeverThreeRunning() {
        for (int teams = 4; teams <= 61; ++teams) {
            const int fewest = teams % 2 == 0 ? 3 * teams - 6 : teams;
            QCOMPARE(fewestMirroredBreaks(teams), fewest);
            for (const Schedule& season :
                 {*polygonSeason(teams), mirroredWithFideSwap(*bergerSchedule(teams))}) {
                QCOMPARE(naiveRuns(season), std::pair(fewest, 2));
                QCOMPARE(std::pair(countBreaks(season), longestRun(season)), naiveRuns(season));
                QCOMPARE(homeMatches(season), std::vector(teams, teams - 1));
                QCOMPARE(season.roundCount(), 2 * fewestRounds(teams));
            }
        }
        QCOMPARE(naiveRuns(*polygonSeason(2)), std::pair(0, 1));
        QCOMPARE(naiveRuns(*polygonSeason(3)), std::pair(3, 2));
        QCOMPARE(longestRun(mirrored(*bergerSchedule(8))), 3);
    }

    void theSecondLegMirrorsTheUnswappedTable() {
        const Schedule table = *bergerSchedule(6);
        const Schedule season = mirroredWithFideSwap(table);
        QVERIFY(season.round(4) == table.round(5) && season.round(5) == table.round(4));
        QVERIFY(season.round(9) == (Round{{5, 6}, {4, 1}, {3, 2}}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, mirrored(season));
    }

    void thePolygonHasTheWorstCarryOver() {
        for (const auto& [teams, value] : std::map<int, std::int64_t>{
                 {3, 12}, {4, 12}, {6, 60}, {7, 196}, {8, 196}, {18, 3876}, {20, 5548}}) {
            QCOMPARE(carryOver(*polygonSchedule(teams)), value);
            QCOMPARE(carryOver(*polygonSeason(teams)), value);
            QCOMPARE(mostCarryOver(teams), value);
        }
        QCOMPARE(leastCarryOver(17), 306);
        QCOMPARE(carryOver(Fixtures(4, {})), 0);
    }

    void faultsOfTwoLegsAreNamed() {
        std::vector<Round> rounds = polygonSeason(3)->rounds();
        QCOMPARE(likelyLegs(3, rounds), 2);
        std::swap(rounds[3][0].home, rounds[3][0].away);
        rounds[5] = rounds[4];
        QVERIFY(findFaults(3, rounds, 2) == (std::vector<Fault>{{SameVenue, 4, 2, 3},
                                                                {RepeatedPairing, 6, 1, 3},
                                                                {MissingPairing, 0, 1, 2}}));
    }

    void aSecondLegThatHasBegunIsNoRepeat() {
        std::vector<Round> rounds = polygonSeason(8)->rounds();
        rounds.resize(8);
        QCOMPARE(likelyLegs(8, rounds), 2);
        rounds.back() = rounds.front();
        QCOMPARE(likelyLegs(8, rounds), 1);
    }

    void aStartOrARepeatIsStillOneLeg() {
        QCOMPARE(likelyLegs(6, {}), 1);
        QCOMPARE(likelyLegs(6, {{{1, 2}, {3, 4}}, {{2, 1}, {7, 7}}}), 1);
    }

    void appearancesMarkBreaksAcrossRests() {
        const Fixtures fixtures(3, {{{1, 2}}, {{2, 3}}, {{1, 3}}});
        QVERIFY(appearancesOf(fixtures, 1, 1) ==
                (std::vector<std::vector<Appearance>>{
                    {{1, 0, 2, true, false}, {3, 0, 3, true, true}}}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Fixtures(2, {{{1, 3}}}));
    }

    void aDrawGivesEveryOrderAboutAsOften() {
        Random random(1);
        std::map<std::vector<int>, int> counts;
        for (int draw = 0; draw < 6000; ++draw) {
            std::vector order{1, 2, 3};
            random.shuffle(order);
            ++counts[order];
        }
        QCOMPARE(counts.size(), 6U);
        for (const auto& [order, count] : counts) {
            QVERIFY(count > 900 && count < 1100);
        }
    }
};

MATCHWORK_SUITE(SeasonTest)
#include "season_test.moc"
