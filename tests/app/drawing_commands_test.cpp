#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

using namespace matchwork::test;

class DrawingCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(folder_.path())); }
    void cleanupTestCase() { QDir::setCurrent(QDir::rootPath()); }

    void scheduleAsText() {
        const Outcome outcome = cli("schedule --teams 6 --title Cup");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(outcome.error, "");
        QVERIFY(outcome.out.startsWith("Cup\n6 teams · 15 matches · 5 rounds."));
        QVERIFY(outcome.out.contains("Round 2\n  2 – 6\n  3 – 1\n  5 – 4\n"));
        QVERIFY(outcome.out.contains("Breaks: 4, the fewest possible"));
    }

    void scheduleAsJson() {
        QCOMPARE(cli("schedule --names - --json", "Ann\nBo\nZoë\n").json(),
                 json("{'teams': ['Ann', 'Bo', 'Zoë'], 'rounds': ["
                      "{'round': 1, 'matches': [['Bo', 'Zoë']], 'rests': ['Ann']},"
                      "{'round': 2, 'matches': [['Zoë', 'Ann']], 'rests': ['Bo']},"
                      "{'round': 3, 'matches': [['Ann', 'Bo']], 'rests': ['Zoë']}]}"));
        QCOMPARE(cli("schedule --names - --json", "Ann\nB\\o \"X\"\n").json()["teams"][1],
                 "B\\o \"X\"");
    }

    void scheduleAsPdf() {
        QCOMPARE(cli("schedule --teams 7 --paper letter --pages graph -o a.pdf").code, 0);
        QVERIFY(contentOf("a.pdf").contains("/MediaBox [0 0 612"));
        QVERIFY(textOfPdf("a.pdf").contains("Page 1 of 1"));
    }

    void renderWritesEachFormat() {
        QCOMPARE(cli("render coloring --teams 7 --step 9 --size 800x600 -o a.png").code, 0);
        QCOMPARE(QImage("a.png").size(), QSize(800, 600));
        QCOMPARE(cli("render table --take 1,3,4 -o a.svg").code, 0);
        QVERIFY(contentOf("a.svg").contains("x mod 7 = 1 or 3"));
        QCOMPARE(cli("render coloring --step all -o all.pdf").code, 0);
        QCOMPARE(textOfPdf("all.pdf").count('\f'), 24);
    }

    void renderCutsOutTheFigure() {
        for (const QString ending : {"png", "svg", "pdf"}) {
            QCOMPARE(cli("render coloring --figure -o alone." + ending).code, 0);
        }
        const QImage image("alone.png");
        QVERIFY(image.width() < 1850 && image.height() < 780);
        QCOMPARE(image.pixelColor(0, 0).alpha(), 0);
        QVERIFY(contentOf("alone.svg")
                    .contains(QString("viewBox=\"0 0 %1 %2\"")
                                  .arg(image.width())
                                  .arg(image.height())
                                  .toUtf8()));
        QVERIFY(contentOf("alone.pdf")
                    .contains("/MediaBox [0 0 " + QByteArray::number(image.width() / 2)));
        QVERIFY(textOfPdf("alone.pdf").contains("Round 5"));
        QVERIFY(!textOfPdf("alone.pdf").contains("Arrows point from"));

        QCOMPARE(cli("render --lesson league --step 3..5 --figure -o some.pdf").code, 0);
        QCOMPARE(textOfPdf("some.pdf").count('\f'), 3);
    }

    void renderAnimatesARangeOfSteps() {
        QCOMPARE(cli("render coloring --step 22..last --hold 2 --size 480x270 -o a.gif").code, 0);
        QImageReader reader("a.gif");
        QVERIFY(reader.imageCount() >= 10);
        QCOMPARE(reader.read().size(), QSize(480, 270));
        QCOMPARE(reader.nextImageDelay(), 2000);

        QCOMPARE(cli("render coloring --step 1..2 --figure --size 480x270 -o b.gif").code, 0);
        QVERIFY(QImage("b.gif").height() < 215);
    }

    void renderWritesAHandout() {
        QCOMPARE(cli("render --lesson league --handout --paper letter -o handout.pdf").code, 0);
        QVERIFY(contentOf("handout.pdf").contains("/MediaBox [0 0 612"));
        const QString text = textOfPdf("handout.pdf");
        QVERIFY(text.count('\f') <= 12 && text.contains("Round 5") && text.contains("Page 1 of"));
    }

    void renderDrawsSavedFiles() {
        for (const QString name : {"matchsticks", "rows", "lesson", "tournament"}) {
            QVERIFY(QFile::copy(SOURCE_FOLDER "/tests/samples/version-1/" + name + ".matchwork",
                                name + ".matchwork"));
        }
        const auto drawn = [](const QString& what) {
            return cli("render " + what + " -o saved.pdf").code == 0
                       ? textOfPdf("saved.pdf").simplified()
                       : QString("failed: " + what);
        };
        QVERIFY(drawn("matchsticks.matchwork").contains("Player 2 takes 2 and leaves 15."));
        QCOMPARE(drawn("matchsticks.matchwork --step last"), drawn("matchsticks.matchwork"));
        QVERIFY(
            drawn("matchsticks.matchwork --step 1").contains("Player 1 takes 1 and leaves 17."));
        QVERIFY(drawn("rows.matchwork").contains("Counterexample: x = 6"));
        QCOMPARE(drawn("lesson.matchwork"), drawn("--lesson lesson.matchwork"));

        QVERIFY(createFile("early.matchwork",
                           contentOf("matchsticks.matchwork").replace("move 2", "move 1")));
        QCOMPARE(drawn("early.matchwork"), drawn("matchsticks.matchwork --step 1"));
        QVERIFY(createFile("late.matchwork",
                           contentOf("matchsticks.matchwork").replace("move 2", "move 3")));
        QVERIFY(cli("render late.matchwork -o b.png").refusedWith("has no place “move 3”"));
        QVERIFY(cli("render tournament.matchwork -o b.png").refusedWith("export command"));
        QVERIFY(cli("render rows.matchwork --stones 5 -o b.png").refusedWith("its own parameters"));
        QVERIFY(cli("render missing.matchwork -o b.png").refusedWith("missing.matchwork"));
    }

    void badInputIsRefusedWithItsCause() {
        const std::initializer_list<std::pair<QString, QString>> cases{
            {"schedule", "--teams N or --names FILE"},
            {"schedule --teams 0", "the least is 2"},
            {"schedule --teams abc", "“abc” is not a number"},
            {"schedule --teams -4", "negative"},
            {"schedule --teams 1000000", "the limit is 2,048"},
            {"schedule --names missing.txt", "missing.txt"},
            {"schedule --teams 6 -o a.doc", "must end in .pdf"},
            {"schedule --teams 6 -o missing/a.pdf", "does not exist"},
            {"render coloring --step 24 -o b.png", "the limit is 23"},
            {"render coloring --sticks 5 -o b.png", "no such setting"},
            {"render coloring --step all -o b.png", "must end in .pdf"},
            {"render coloring --step 5..2 -o b.gif", "must not come after"},
            {"render coloring --step 5.. -o b.gif", "like 3..7"},
            {"render coloring --step 5..24 -o b.gif", "the limit is 23"},
            {"render table --sticks 2000 -o b.gif", "at most 500 steps"},
            {"render coloring --size 4000x2000 -o b.gif", "at most 3,840 pixels"},
            {"render coloring --hold 2 -o b.png", "only to a GIF"},
            {"render coloring -o b.mp4", ".pdf or .gif"},
            {"render coloring --handout -o b.pdf", "needs a lesson"},
            {"render --lesson dp --handout -o b.png", "must end in .pdf"},
            {"render --lesson dp --handout --step 3 -o b.pdf", "does not apply"},
            {"render coloring --size big -o b.png", "not a size"},
            {"render coloring", "-o"},
        };
        for (const auto& [line, cause] : cases) {
            const Outcome outcome = cli(line);
            QVERIFY2(outcome.refusedWith(cause), qPrintable(line + ": " + outcome.error));
        }
        QVERIFY(!QFile::exists("b.png"));
        QVERIFY(cli("schedule --names -", "Red,Blue\nAnn,Di\nBo,Ed\n").refusedWith("--column"));
    }

    void aFullDiskLeavesTheOldFileUntouched() {
#ifndef Q_OS_UNIX
        QSKIP("This needs a limit on the size of files.");
#endif
        const auto withLittleRoom = [](const QString& line) {
            return runProgram("sh", {"-c", "ulimit -f 4; exec \"$0\" " + line, CLI_PROGRAM});
        };
        for (const QString line : {"schedule --teams 18 -o old.pdf", "render table -o old.png",
                                   "render table -o old.svg"}) {
            const QString name = line.section(' ', -1);
            QVERIFY(createFile(name, "old"));
            QVERIFY2(withLittleRoom(line).refusedWith("disk may be full"), qPrintable(line));
            QCOMPARE(contentOf(name), "old");
        }
        QVERIFY(
            withLittleRoom("schedule --teams 100 > list.txt").refusedWith("could not be written"));
    }
};

MATCHWORK_SUITE(DrawingCommandsTest)
#include "drawing_commands_test.moc"
