#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/widgets/user.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

using namespace matchwork::ui;
using namespace matchwork::test;

namespace {

void chooseFromMenu(User& user, const QString& button, const QString& entry) {
    const QList<QAction*> actions = user.find<QPushButton>(button)->menu()->actions();
    const auto found = std::ranges::find_if(
        actions, [&](const QAction* action) { return action->text().contains(entry); });
    QVERIFY2(found != actions.end(), qPrintable(entry));
    (*found)->trigger();
}

void drop(User& user, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place(400, 300);
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(user.window().windowHandle(), &release);
}

} // namespace

class ScheduleWindowTest : public QObject {
    Q_OBJECT

private slots:
    void pageDownWithoutAScheduleDoesNothing() {
        User user("check");
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageUp);
        QVERIFY(!user.window().currentPage().canExport());
    }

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

    void theFairSearchCanBeStoppedAndIsNotRepeatedForATitle() {
        User user(scheduleId);
        user.enter("teams", "40");
        user.click("more options");
        QTRY_VERIFY(user.find("method") != nullptr);
        user.find<QComboBox>("method")->setCurrentText("Fair");
        QTRY_VERIFY(user.find("stop") != nullptr);
        QVERIFY(!user.find("export")->isEnabled());
        QCoreApplication::processEvents();
        user.click("stop");
        QTRY_VERIFY(user.labelText("summary note").contains("stopped"));
        QCOMPARE(user.labelText("Breaks"), "38, the fewest possible");

        user.enter("title", "League");
        const QTemporaryDir folder;
        user.willChooseFile(folder.filePath("a.pdf"));
        user.click("export");
        QVERIFY(textOfPdf(folder.filePath("a.pdf")).contains("League"));
        QVERIFY(user.labelText("summary note").contains("stopped"));
    }

    void legsAndDatesReachTheFiles() {
        User user(scheduleId);
        const QTemporaryDir folder;
        user.willChooseFile(folder.filePath("a.csv"));
        chooseFromMenu(user, "other formats", "Calendar");
        QVERIFY(user.lastMessage().contains("needs dates"));

        user.find<QComboBox>("legs")->setCurrentText("Home and away");
        QTimer::singleShot(0, [] {
            const QWidget* dialog = QApplication::activeModalWidget();
            QTest::keyClicks(dialog->findChild<QLineEdit*>("first day"), "2027-01-12");
            auto* time = dialog->findChild<QLineEdit*>("time");
            auto* accept = dialog->findChild<QPushButton*>("set dates");
            QTest::keyClicks(time, "7");
            accept->click(); // "7" is refused, so this must do nothing.
            QTest::keyClicks(time, "pm");
            dialog->findChild<QPushButton*>("skip")->click();
            accept->click();
        });
        user.click("dates");
        QVERIFY(user.find<QPushButton>("dates")->text().startsWith("Tuesdays 19:00"));
        chooseFromMenu(user, "other formats", "semicolons");
        const QByteArray rows = contentOf(folder.filePath("a.csv"));
        QVERIFY(rows.contains("\n1;2027-01-12;19:00;") && rows.contains("\n2;2027-01-26;19:00;"));
        QCOMPARE(user.labelText("headline"), "30 matches in 10 rounds");
    }

    void sectionsAreChosenButNeverNone() {
        User user(scheduleId);
        QTRY_COMPARE(user.find<QPushButton>("pages tab")->text(), "2 pages");
        chooseFromMenu(user, "sections", "Cross table");
        QCOMPARE(user.find<QPushButton>("pages tab")->text(), "3 pages");
        for (const char* section : {"Cross table", "Graph", "Rounds"}) {
            chooseFromMenu(user, "sections", section);
        }
        QCOMPARE(user.find<QPushButton>("pages tab")->text(), "1 page");
    }

    void aDroppedListCanBeReadInAnotherEncoding() {
        User user("table");
        const QTemporaryDir folder;
        QVERIFY(createFile(folder.filePath("club.txt"), "\xDE\xED\xEE\xF1\xF2\xFC\nBo\n"));
        drop(user, folder.filePath("club.txt"));
        QTRY_VERIFY(user.find("encoding") != nullptr);
        auto* encodings = user.find<QComboBox>("encoding");
        const int cyrillic = encodings->findText("1251", Qt::MatchContains);
        if (cyrillic < 0) {
            QSKIP("This Qt has no code pages.");
        }
        encodings->setCurrentIndex(cyrillic - 1);
        QTest::keyClick(encodings, Qt::Key_Down);
        QCOMPARE(user.find<QPlainTextEdit>("names")->toPlainText(), "Юность\nBo");
    }

    void aDroppedScheduleIsChecked() {
        User user("table");
        const QTemporaryDir folder;
        QVERIFY(createFile(folder.filePath("cup.csv"),
                           "round,home,away\n1,Ann,Bo\n1,Bo,Cy\n2,Ann,Cy\n"));
        drop(user, folder.filePath("cup.csv"));
        QTRY_COMPARE(user.labelText("verdict"), "1 fault found.");
        QCOMPARE(user.find<QListWidget>("faults")->item(0)->text(),
                 "Round 1: Bo plays more than once.");
        QVERIFY(user.find("complete") == nullptr);
        QVERIFY(user.find("export")->isEnabled());

        drop(user, folder.filePath("missing.csv"));
        QTRY_VERIFY(user.labelText("file problem").contains("missing.csv"));
        QVERIFY(!user.find("export")->isEnabled());
    }

    void aStartedTournamentIsCompleted() {
        User user(checkId);
        user.click("example");
        QTRY_COMPARE(user.labelText("verdict"), "6 matches still to be played.");
        QCoreApplication::processEvents();
        user.click("complete");
        QTRY_COMPARE(user.labelText("headline"), "15 matches in 6 rounds");
        QVERIFY(user.labelText("explanation").contains("cannot end in 5 rounds"));
        QVERIFY(user.window().documents().isUnsaved(checkId));

        user.find<QPlainTextEdit>("more teams")->setPlainText("6\n7");
        QTRY_VERIFY(user.labelText("headline").startsWith("21 matches"));
    }

    void anotherTableDoesNotInheritTheSavedFile() {
        const QTemporaryDir folder;
        User user(checkId);
        user.click("example");
        QVERIFY(!user.window().documents().isUnsaved(checkId));
        user.willChooseFile(folder.filePath("six.matchwork"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(user.window().windowTitle(), "six.matchwork – Check a schedule – Matchwork");

        QVERIFY(createFile(folder.filePath("cup.csv"), "round,home,away\n1,Ann,Bo\n"));
        user.willChooseFile(folder.filePath("cup.csv"));
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        user.press(Qt::Key_O, Qt::ControlModifier);
        QTRY_COMPARE(user.labelText("headline"), "1 match in 1 round");
        QCOMPARE(user.window().documents().pathOf(checkId), "");
        QCOMPARE(user.window().windowTitle(), "Check a schedule – Matchwork");
    }

    void aCrowdedFormScrollsAndDoesNotOverlap() {
        User user(scheduleId, {1024, 640});
        const QTemporaryDir folder;
        QVERIFY(createFile(folder.filePath("club.txt"), "Ann\nBo\nRed Lion, Oakley\nCy\nDi\n"));
        user.click("more options");
        user.window().openAnyFile(folder.filePath("club.txt"));
        QTRY_COMPARE(user.labelText("headline"), "10 matches in 5 rounds");
        QTest::qWait(50);
        const QWidget* names = user.find("names");
        const QWidget* note = user.find("names note");
        QVERIFY(names->mapToGlobal(names->rect().bottomLeft()).y() <
                note->mapToGlobal(QPoint()).y());
        QVERIFY(note->height() >= note->heightForWidth(note->width()));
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
