#include "tests/support/suite.h"

#include <matchwork/schedule/metrics.h>
#include <matchwork/schedule/polygon.h>

#include <QTest>

#include <algorithm>
#include <numeric>
#include <set>

using namespace matchwork;
using enum Fault::Kind;

class ScheduleTest : public QObject {
    Q_OBJECT

private slots:
    void sixTeamsMatchTheWorkedExample() {
        const std::vector<Round> expected{{{6, 1}, {2, 5}, {4, 3}},
                                          {{2, 6}, {3, 1}, {5, 4}},
                                          {{6, 3}, {4, 2}, {1, 5}},
                                          {{4, 6}, {5, 3}, {2, 1}},
                                          {{6, 5}, {1, 4}, {3, 2}}};
        QVERIFY(polygonSchedule(6)->rounds() == expected);
    }

    void everySizeHasTheFewestRoundsAndBreaks() {
        std::vector<int> sizes(199);
        std::iota(sizes.begin(), sizes.end(), 2);
        sizes.push_back(1024);
        for (const int n : sizes) {
            const Schedule schedule = *polygonSchedule(n);
            const bool even = n % 2 == 0;
            QCOMPARE(schedule.roundCount(), even ? n - 1 : n);
            QCOMPARE(schedule.roundCount(), fewestRounds(n));
            QCOMPARE(countBreaks(schedule), even ? n - 2 : 0);
            QCOMPARE(countBreaks(schedule), fewestBreaks(n));

            // Counted here as well, so that a fault in the validator cannot hide one in the method.
            std::set<std::pair<int, int>> pairs;
            for (int round = 1; round <= schedule.roundCount(); ++round) {
                std::set<int> playing;
                for (const auto [home, away] : schedule.round(round)) {
                    pairs.insert(std::minmax(home, away));
                    playing.insert({home, away});
                    QVERIFY(polygonRoundOf(n, home, away) == round);
                    QVERIFY(polygonMatch(n, away, home) == (Match{home, away}));
                }
                QCOMPARE(std::ssize(playing), n / 2 * 2);
                QCOMPARE(schedule.resting(round), even ? std::vector<int>{} : std::vector{round});
            }
            QCOMPARE(std::ssize(pairs), n * (n - 1) / 2);
            QCOMPARE(schedule.matchCount(), n * (n - 1) / 2);

            const auto [fewest, most] = std::ranges::minmax(homeMatches(schedule));
            QCOMPARE(most - fewest, even ? 1 : 0);
        }
    }

    void breaksPassOverRests() {
        QCOMPARE(countBreaks(*Schedule::from(3, {{{1, 2}}, {{2, 3}}, {{1, 3}}})), 2);
    }

    void impossibleSizesAreRefused() {
        for (const int teams : {-1, 0, 1, 2049, 2'000'000'000}) {
            QVERIFY(polygonSchedule(teams).error() == std::vector<Fault>{{TeamCount}});
        }
    }

    void validatorNamesEveryFault() {
        const std::vector<Round> rounds{{{1, 2}, {2, 3}}, {{2, 1}, {4, 4}}, {{1, 3}, {5, 2}}};
        const std::vector<Fault> expected{{TwiceInRound, 1, 2},      {RepeatedPairing, 2, 1, 2},
                                          {AgainstItself, 2, 4},     {UnknownTeam, 3, 5},
                                          {MissingPairing, 0, 1, 4}, {MissingPairing, 0, 2, 4},
                                          {MissingPairing, 0, 3, 4}};
        QVERIFY(findFaults(4, rounds) == expected);
        QVERIFY(!Schedule::from(4, rounds));
    }
};

MATCHWORK_SUITE(ScheduleTest)
#include "schedule_test.moc"
