#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/widgets/user.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>

using namespace matchwork::test;

namespace {

void openSample(User& user, const QString& name) {
    user.window().files().openAny(SOURCE_FOLDER "/tests/samples/tables/" + name);
}

QString namesOnPage(User& user) {
    return user.find<QPlainTextEdit>("names")->toPlainText().trimmed().replace('\n', '/');
}

void waitForReading() {
    QTest::qWait(400);
}

void pick(QWidget& dialog, const char* chooser, const QString& entry) {
    auto* box = dialog.findChild<QComboBox*>(chooser);
    const int index = box->findText(entry, Qt::MatchContains);
    QVERIFY2(index >= 0, qPrintable(entry));
    box->setCurrentIndex(index);
    emit box->activated(index);
    waitForReading();
}

void toggleRow(QWidget& dialog, int row) {
    auto* rows = dialog.findChild<QTableWidget*>("rows");
    rows->setCurrentCell(row, 0);
    QTest::keyClick(rows, Qt::Key_Space);
    waitForReading();
}

void confirmImport(QWidget& dialog) {
    auto* button = dialog.findChild<QPushButton*>("confirm");
    // A refusal closes the dialog, so that the test fails and does not hang.
    QTest::qWaitFor([&] { return button->isEnabled(); }) ? button->click() : void(dialog.close());
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aCleanWorkbookAsksNothing() {
        User user("tournament");
        openSample(user, "exports/names.xlsx");
        QTRY_COMPARE(namesOnPage(user), "Ann Lee/Bo Roy/Cy Fox/Di Ott");
    }

    void theOrderOfDatesIsAskedFor() {
        const QTemporaryDir folder;
        QVERIFY(createFile(folder.filePath("a.csv"), "round,date,home,away\n1,4/5/2027,Ida,Ole"));
        User user("tournament");
        QString result;
        user.willUseDialog([&](QWidget& dialog) {
            pick(dialog, "date order", "Month/day/year");
            result = dialog.findChild<QListWidget*>("table result")->item(1)->text();
            confirmImport(dialog);
        });
        user.window().files().openAny(folder.filePath("a.csv"));
        QTRY_VERIFY(result.contains("Apr"));
    }

    void oddRowsAreTickedOff() {
        User user("tournament");
        user.willUseDialog([](QWidget& dialog) {
            const QString doubts = dialog.findChild<QLabel*>("table doubts")->text();
            toggleRow(dialog, 1);
            toggleRow(dialog, 6);
            confirmImport(dialog);
            QVERIFY(doubts.contains("Points Possible") && doubts.contains("Student, Test"));
        });
        openSample(user, "exports/gradebook.csv");
        QTRY_COMPARE(namesOnPage(user), "Lee, Ann/Roy, Bo/Fox, Cy/Ott, Di");
    }

    void columnsAreJoined() {
        User user("tournament");
        user.willUseDialog([](QWidget& dialog) {
            pick(dialog, "role 1", "First");
            pick(dialog, "role 2", "Last");
            confirmImport(dialog);
        });
        openSample(user, "exports/unjoined-columns.csv");
        QTRY_COMPARE(namesOnPage(user), "Ann Lee/Bo Roy/Cy Fox/Di Ott");
    }

    void rolesSettleWhichColumnsAreTheTeams() {
        User user("tournament");
        user.willUseDialog([](QWidget& dialog) {
            pick(dialog, "role 5", "Home");
            pick(dialog, "role 7", "Away");
            confirmImport(dialog);
        });
        openSample(user, "exports/club-and-team.csv");
        QTRY_COMPARE(namesOnPage(user), "TuS Bühl/FC Düne/TSV Cedern II/SV Adorf");
    }

    void aFilterPicksOneDivision() {
        User user("tournament");
        user.willUseDialog([](QWidget& dialog) {
            pick(dialog, "filter column", "Group");
            pick(dialog, "filter value", "B");
            confirmImport(dialog);
        });
        openSample(user, "exports/divisions.csv");
        QTRY_COMPARE(namesOnPage(user), "Redhill Town/Pinewood 04/Oakmere/North Quay");
    }

    void cancelingChangesNothing() {
        User user("tournament");
        user.willUseDialog([](QWidget& dialog) { dialog.close(); });
        openSample(user, "exports/divisions.csv");
        waitForReading();
        QCOMPARE(namesOnPage(user), "");
    }

    void theEncodingIsChosenAfterward() {
        User user("tournament");
        openSample(user, "german-spreadsheet.csv");
        QTRY_COMPARE(namesOnPage(user), "Zoë/Björn/José/Renée");
        user.willUseDialog([](QWidget& dialog) {
            pick(dialog, "encoding", "1251");
            confirmImport(dialog);
        });
        user.click("adjust import");
        QCOMPARE(namesOnPage(user), "Zoл/Bjцrn/Josй/Renйe");
    }

    void adjustingAPasteReplacesOnlyWhatWasPasted() {
        User user("tournament");
        user.click("names");
        user.type("Eva");
        user.press(Qt::Key_Return);
        QApplication::clipboard()->setText("Name\tTown\nIda\tAu\nOle\tRied\n");
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(namesOnPage(user), "Eva/Ida/Ole");
        user.willUseDialog([](QWidget& dialog) {
            pick(dialog, "role 2", "Name");
            confirmImport(dialog);
        });
        user.click("adjust import");
        QCOMPARE(namesOnPage(user), "Eva/Au/Ried");
    }
};

MATCHWORK_SUITE(ImportDialogTest)
#include "import_dialog_test.moc"
