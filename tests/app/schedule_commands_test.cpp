#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace matchwork::test;

namespace {

const QByteArray deadEnd =
    "round,home,away\n1,1,2\n1,3,5\n1,4,6\n2,1,3\n2,2,6\n2,4,5\n3,1,4\n3,2,5\n3,3,6\n";

QJsonDocument figuresOf(const QString& options) {
    return cli("check - --json", cli("schedule --csv " + options).out.toUtf8()).json();
}

QStringList sorted(const QJsonValue& array) {
    QStringList texts = array.toVariant().toStringList();
    texts.sort();
    return texts;
}

} // namespace

class ScheduleCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(folder_.path())); }

    void theWallSheetSaysWhenItTakesSeveralPages() {
        const QString line = "schedule --teams 30 --pages wall -o wall.pdf --paper ";
        QVERIFY(cli(line + "a4").error.contains("takes 2 pages. On A3 it fits on one."));
        QCOMPARE(cli(line + "a3").error, "");
        QCOMPARE(textOfPdf("wall.pdf").count('\f'), 1);
        QCOMPARE(cli("schedule --teams 13 --courts 3 -o courts.pdf").code, 0);
        QCOMPARE(textOfPdf("courts.pdf").count('\f'), 1);
        QCOMPARE(cli("schedule --teams 6 --paper a4 --landscape -o wide.pdf").code, 0);
        QVERIFY(contentOf("wide.pdf").contains("[0 0 842"));
        QVERIFY(cli(line + "a4 --landscape --portrait").refusedWith("either"));
    }

    void realSeasonsGiveTheirKnownFigures() {
        const QString data = referenceFile({});
        if (!QFile::exists(data)) {
            QSKIP("The reference files are absent.");
        }
        QCOMPARE(runProgram(CLI_PROGRAM, {"check", data + "season-bundesliga-2023.csv", "--json"})
                     .json(),
                 json("{'valid': true, 'teams': 18, 'legs': 2, 'rounds': 34, 'breaks': 48, "
                      "'longest_run': 2, 'carry_over': 980, 'faults': []}"));
        QCOMPARE(
            runProgram(CLI_PROGRAM, {"check", data + "season-superlig-2024.csv", "--json"}).json(),
            json("{'valid': true, 'teams': 19, 'legs': 2, 'rounds': 38, 'breaks': 75, "
                 "'longest_run': 2, 'carry_over': 1490, 'faults': []}"));

        // Each match keeps its own day and time.
        const Outcome again =
            runProgram(CLI_PROGRAM, {"check", data + "season-bundesliga-2023.csv", "--csv"});
        QCOMPARE(again.out.toUtf8().replace("\r", ""),
                 contentOf(data + "season-bundesliga-2023.csv").replace("\r", ""));
    }

    void everyMethodMakesASeasonWithoutThreeRunning() {
        for (const QString method : {"polygon", "berger", "fair"}) {
            for (const int teams : {4, 7, 8}) {
                const QJsonDocument figures =
                    figuresOf(QString("--teams %1 --legs 2 --method %2").arg(teams).arg(method));
                QCOMPARE(figures["valid"], true);
                QCOMPARE(figures["breaks"], teams == 7 ? 7 : 3 * teams - 6);
                QCOMPARE(figures["longest_run"], 2);
            }
        }
        QCOMPARE(figuresOf("--teams 8 --legs 2 --method berger --no-swap")["longest_run"], 3);
        QCOMPARE(figuresOf("--teams 8 --method fair")["carry_over"], 100);
        QVERIFY(cli("schedule --teams 7 --method fair").error.contains("can gain nothing"));
    }

    void theDrawFollowsItsSeed() {
        const QByteArray names = "Ann\nBo\nCy\nDi\nEd\nFay\n";
        const QJsonDocument drawn =
            cli("schedule --names - --json --shuffle --seed 7", names).json();
        QCOMPARE(cli("schedule --names - --json --shuffle --seed 7", names).json(), drawn);
        QVERIFY(cli("schedule --names - --json --shuffle --seed 8", names).json() != drawn);
        QCOMPARE(sorted(drawn["teams"]).join('\n') + '\n', names);
    }

    void allOutputsAgreeOnTheDates() {
        const QString line = "schedule --teams 3 --start 2026-12-15 --time 19:00 --zone "
                             "Europe/Berlin --skip 2026-12-21..2027-01-03 --skip 2027-01-12 ";
        QCOMPARE(cli(line + "--csv").out,
                 "round,date,time,home,away\r\n1,2026-12-15,19:00,2,3\r\n2,2027-01-05,19:00,3,"
                 "1\r\n3,2027-01-19,19:00,1,2\r\n");
        QCOMPARE(cli(line + "--json").json()["rounds"][1]["date"], "2027-01-05");
        QVERIFY(cli(line).out.contains("Round 2, 2027-01-05 19:00"));
        QCOMPARE(cli(line + "--team 2 --duration 30 -o a.ics").code, 0);
        QCOMPARE(contentOf("a.ics").count("BEGIN:VEVENT"), 2);
        QVERIFY(contentOf("a.ics").contains("DTSTART:20270119T180000Z\r\nDTEND:20270119T183000Z"));
        QCOMPARE(cli(line + "--pages rounds,teams -o a.pdf").code, 0);
        // On Windows the order of day and month is the user's, whatever LC_ALL says.
        QCOMPARE(textOfPdf("a.pdf").count(QRegularExpression("Tue 5 Jan|Tue, Jan 5")), 4);
    }

    void csvIsSafeAndReadsBackToTheSameNames() {
        const QByteArray names = "=1+1\n+Plus\n@Home\n'Tis us\nZoë \"Z\" Smith\nBye\n长江队\n";
        const QStringList expected =
            sorted(cli("schedule --names - --json", names).json()["teams"]);
        QCOMPARE(expected.size(), 7);
        for (const QString separator : {",", ";", "tab"}) {
            QCOMPARE(cli("schedule --names - -o a.csv --separator " + separator, names).code, 0);
            QVERIFY(contentOf("a.csv").startsWith("\xEF\xBB\xBFround"));
            QCOMPARE(contentOf("a.csv").count("'=1+1"), 6);
            QCOMPARE(cli("check a.csv").code, 0);
            QCOMPARE(sorted(cli("complete a.csv --json").json()["teams"]), expected);
        }
    }

    void theGraphIsAPictureToo() {
        QCOMPARE(cli("schedule --names - -o a.svg", "R&D\n<b>Bo\nCy\n").code, 0);
        QVERIFY(contentOf("a.svg").contains("R&amp;D") &&
                contentOf("a.svg").contains("&lt;b&gt;Bo"));
        QCOMPARE(cli("schedule --teams 6 --paper a4 -o a.png").code, 0);
        QCOMPARE(QImage("a.png").width(), 3 * 595);
    }

    void checkNamesEveryFaultByRoundAndTeam() {
        const QByteArray faulty = "round,home,away\n1,Ann,Bo\n1,Bo,Cy\n2,Bo,Ann\n3,Cy,Cy\n";
        const Outcome outcome = cli("check - --json -o faults.pdf", faulty);
        QCOMPARE(outcome.code, 1);
        QCOMPARE(
            outcome.json()["faults"],
            json("[{'round': 1, 'teams': ['Bo'], 'message': 'Round 1: Bo plays more than once.'},"
                 "{'round': 2, 'teams': ['Ann', 'Bo'], 'message': 'Round 2: Ann and Bo meet again, "
                 "once too often.'},"
                 "{'round': 3, 'teams': ['Cy'], 'message': 'Round 3: Cy plays against itself.'},"
                 "{'teams': ['Ann', 'Cy'], 'message': 'Ann and Cy never meet.'}]")
                .array());
        QVERIFY(textOfPdf("faults.pdf").contains("Round 3: Cy plays against itself."));
        QVERIFY(textOfPdf("faults.pdf").contains("1 more to be scheduled"));
        QVERIFY(cli("check -", faulty).out.contains("4 faults found."));
        QVERIFY(cli("complete -", faulty).refusedWith("Bo plays more than once"));
    }

    void checkNotesAMisspelledName() {
        const auto notesOn = [](const QByteArray& usual, const QByteArray& last) {
            return cli("check -", "round,home,away\n1," + usual + ",Bo\n1,Cy,Di\n2," + usual +
                                      ",Cy\n2,Bo,Di\n3," + last + ",Di\n3,Bo,Cy\n")
                .error;
        };
        QCOMPARE(notesOn("Ashford", "Ashfrod"),
                 "Note: Round 3: is “Ashfrod” a misspelling of “Ashford”?\n");
        QCOMPARE(notesOn("Ashford", "Oakley"), "");
        QCOMPARE(notesOn("Ashford 1", "Ashford 2"), "");
    }

    void checkNotesATeamThatIsDueTwiceAtOnce() {
        const auto notesOn = [](const QByteArray& second, const QByteArray& first) {
            return cli("check -", "round,date,home,away\n1," + first + ",Ann,Bo\n2," + second +
                                      ",Bo,Cy\n3,2027-01-26,Cy,Ann\n")
                .error;
        };
        QVERIFY(notesOn("2027-01-12 19:00", "2027-01-12 19:00")
                    .contains("Bo plays in both round 1 and round 2 on"));
        QCOMPARE(notesOn("2027-01-12 19:00", "2027-01-12 17:00"), "");
        QCOMPARE(notesOn("2027-01-12", "2027-01-12"), "");
    }

    void aMistypedYearIsNotSavedAsADate() {
        const Outcome outcome = cli(
            "check - -o year.matchwork",
            "round,date,home,away\n1,2027-01-12,Ann,Bo\n2,1027-01-19,Bo,Cy\n3,2027-01-26,Cy,Ann\n");
        QVERIFY(outcome.error.contains("1027-01-19"));
        const QByteArray saved = contentOf("year.matchwork");
        QVERIFY(saved.contains("2027-01-26") && !saved.contains("1027"));
    }

    void anOptionIsNotDroppedForALaterOne() {
        QVERIFY(cli("schedule --teams 4 -o a.csv -o a.svg").refusedWith("more than once"));
        QCOMPARE(
            cli("schedule --teams 4 --start 2027-01-12 --skip 2027-01-19 --skip 2027-01-26").code,
            0);
    }

    void completeSaysWhetherItEndsOnTime() {
        const Outcome late = cli("complete - --json -o late.csv", deadEnd);
        QCOMPARE(late.code, 1);
        QCOMPARE(late.json()["on_time"], false);
        QCOMPARE(late.json()["rounds"].toArray().size(), 6);
        QVERIFY(late.json()["message"].toString().contains("among themselves"));
        QVERIFY(contentOf("late.csv").replace("\r", "").contains(deadEnd));
        QVERIFY(cli("check late.csv").out.contains("Rounds: 6; the ideal is 5"));

        QVERIFY(createFile("club.txt", "Ann\nBo\nCy\n"));
        const Outcome onTime = cli("complete - --names club.txt --json --start 2027-02-01",
                                   "round,date,home,away\n1,2027-01-08,bo,Ann\n");
        QCOMPARE(onTime.code, 0);
        QCOMPARE(onTime.json()["on_time"], true);
        QCOMPARE(
            onTime.json()["rounds"][0],
            json("{'round': 1, 'date': '2027-01-08', 'matches': [['Bo', 'Ann']], 'rests': ['Cy']}")
                .object());
        QCOMPARE(onTime.json()["rounds"][2]["date"], "2027-02-08");
    }

    void badInputIsRefusedWithItsCause() {
        QVERIFY(createFile("start.csv", deadEnd));
        const std::initializer_list<std::pair<QString, QString>> cases{
            {"schedule --teams 42 --method fair", "up to 40 teams"},
            {"schedule --teams 6 --method swiss", "polygon, berger or fair"},
            {"schedule --teams 6 --legs 9", "the limit is 8"},
            {"schedule --teams 6 --time 19:00", "--start"},
            {"schedule --teams 6 --start 12.1.2027", "2027-01-12"},
            {"schedule --teams 6 --start 2027-01-12 --every 0", "the least is 1"},
            {"schedule --teams 6 --start 2027-01-12 --zone Nowhere", "time zone"},
            {"schedule --teams 6 --start 2027-01-12 --team 7 -o b.ics", "no team “7”"},
            {"schedule --teams 6 -o b.ics", "--start"},
            {"schedule --teams 6 --team 1", ".ics"},
            {"schedule --teams 6 --csv --json", "either"},
            {"schedule --teams 6 --separator x --csv", "semicolon"},
            {"schedule --names start.csv -o ./start.csv", "would replace"},
            {"check", "one schedule file"},
            {"check missing.csv", "missing.csv"},
            {"complete start.csv --teams 5", "“6” plays in the schedule"},
            {"complete start.csv -o start.csv", "would replace"},
        };
        for (const auto& [line, cause] : cases) {
            const Outcome outcome = cli(line);
            QVERIFY2(outcome.refusedWith(cause), qPrintable(line + ": " + outcome.error));
        }
        QVERIFY(!QFile::exists("b.ics"));
        QCOMPARE(contentOf("start.csv"), deadEnd);
    }
};

MATCHWORK_SUITE(ScheduleCommandsTest)
#include "schedule_commands_test.moc"
