#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/widgets/user.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

using namespace matchwork::ui;
using namespace matchwork::test;

class ScheduleWindowTest : public QObject {
    Q_OBJECT

private slots:
    void typedNamesBecomeAPdf() {
        User user(scheduleId);
        user.type("Winter <b>cup</b>");
        user.press(Qt::Key_Tab);
        user.type("Ann\nBo\n\nCy\n");
        const QTemporaryDir folder;
        user.willChooseFile(folder.filePath("cup"));
        user.click("title");
        user.press(Qt::Key_E, Qt::ControlModifier);

        const QString text = textOfPdf(folder.filePath("cup.pdf"));
        for (const char* expected :
             {"Winter <b>cup</b>", "Ann rests", "Round 3", "All matches in one picture"}) {
            QVERIFY2(text.contains(expected), expected);
        }
        QCOMPARE(user.labelText("headline"), "3 matches in 3 rounds");
        QVERIFY(user.labelText("toast").endsWith("cup.pdf"));
    }

    void aDuplicateIsNamedAndBlocksTheExport() {
        User user(scheduleId);
        user.click("names");
        user.type("Ann\nBo\nann");
        QTRY_VERIFY(user.labelText("names problem").contains("Ann"));
        QVERIFY(!user.find("export")->isEnabled());
        user.type("e");
        QTRY_VERIFY(user.find("export")->isEnabled());
        QCOMPARE(user.labelText("names problem"), "");
    }

    void withoutNamesTeamsAreNumbered() {
        User user(scheduleId);
        user.enter("teams", "18");
        QTRY_COMPARE(user.labelText("headline"), "153 matches in 17 rounds");
        user.press(Qt::Key_PageDown);
        QVERIFY(user.find<QAbstractScrollArea>("preview")->verticalScrollBar()->value() > 0);
        user.enter("teams", "18x");
        QTRY_VERIFY(!user.find("export")->isEnabled());
    }

    void namesComeFromAFileOrASpreadsheet() {
        User user(scheduleId);
        const QTemporaryDir folder;
        QVERIFY(createFile(folder.filePath("club.csv"), "Nr;Name\r\n1;Zo\xEB\r\n2;Bo\r\n"));
        user.willChooseFile(folder.filePath("club.csv"));
        user.click("open names");
        QCOMPARE(user.find<QPlainTextEdit>("names")->toPlainText(), "Zoë\nBo");
        QVERIFY(user.labelText("names note").contains("1252"));

        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        QApplication::clipboard()->setText("Name\tClass\nCy\t9b\nDi\t9a\n");
        user.click("names");
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.find<QPlainTextEdit>("names")->toPlainText(), "Cy\nDi\n");
    }
};

MATCHWORK_SUITE(ScheduleWindowTest)
#include "schedule_window_test.moc"
