#include "tests/support/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/widgets/user.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QImageReader>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QTemporaryDir>
#include <QTest>

using namespace matchwork::ui;
using namespace matchwork::test;

namespace {

/// Counts only differences that an eye could see.
int pixelsThatDiffer(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 24 ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class ActivityWindowTest : public QObject {
    Q_OBJECT

private slots:
    void exploreLeadsToEveryActivity() {
        User user(startId);
        for (const CatalogEntry& entry : catalog()) {
            user.goTo(entry.id);
            QCOMPARE(user.window().windowTitle(), "[*]" + entry.title() + " – Matchwork");
        }
    }

    void aGameIsWonWithMouseAndKeys() {
        User user("matchsticks");
        user.clickShape({"stick", 18});
        QCOMPARE(user.sees({"count"}), "17");
        QTRY_COMPARE(user.sees({"count"}), "16");
        user.clickShape({"take button", 2});
        QCOMPARE(user.sees({"count"}), "13");
        // Typed in mid-motion, before the computer has had its turn.
        user.type("333");
        QCOMPARE(user.sees({"count"}), "1");
        user.press(Qt::Key_PageDown);
        QVERIFY(user.sees({"caption"}).contains("You win!"));
        user.press(Qt::Key_Return);
        QVERIFY(user.sees({"caption"}).startsWith("The computer never had a winning move."));
    }

    void undoAndRedoGoByTurns() {
        User user("matchsticks");
        user.type("21");
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.sees({"count"}), "9");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.sees({"count"}), "13");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.sees({"count"}), "18");
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.sees({"count"}), "13");
        user.type("3");
        QCOMPARE(user.labelText("position"), "Step 3 of 3");
        user.clickShape({"extra button", 0});
        QCOMPARE(user.sees({"cell", 9}), "N");
    }

    void theTableIsFilledWithoutLosingAKey() {
        User user("table");
        for (int step = 0; step < 55; ++step) {
            user.press(std::array{Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Space}[step % 3]);
        }
        QString letters;
        for (int pile = 1; pile <= 18; ++pile) {
            letters += user.sees({"cell", pile});
        }
        QCOMPARE(letters, "NYYYNYYYNYYYNYYYNY");
        user.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(user.playback().step(), 52);
        user.press(Qt::Key_End);
        QVERIFY(user.sees({"formula"}).endsWith("x mod 4 = 1"));
        user.enter("take", "1-4");
        QVERIFY(user.sees({"formula"}).endsWith("x mod 5 = 1"));
        user.press(Qt::Key_Home);
        QCOMPARE(user.playback().step(), 0);
    }

    void theTransportStepsTheColoring() {
        User user("coloring");
        user.click("next");
        user.click("next");
        QCOMPARE(user.sees({"chip", 1, 2}), "4 – 3");
        user.click("previous");
        QCOMPARE(user.sees({"chip", 1, 2}), "");
        user.press(Qt::Key_End);
        QCOMPARE(user.labelText("position"), "Step 23 of 23");
        user.press(Qt::Key_Home);
        user.click("scrubber");
        QVERIFY(user.playback().step() == 11 || user.playback().step() == 12);
        user.type("]]]");
        QCOMPARE(user.find<QComboBox>("speed")->currentText(), "8×");
        user.click("play");
        QTRY_VERIFY(user.playback().step() > 14);
        user.type("p");
        QVERIFY(!user.playback().isPlaying());
    }

    void backRestoresEveryPixel() {
        for (const QString& id : activityIds()) {
            User user(id);
            user.playback().activity().playToTheEnd();
            user.playback().seek(std::min(3, user.playback().lastStep() - 1));
            int leftBehind = 0;
            // The screen shows what was really repainted, frame by frame.
            const auto screen = [&] {
                QCoreApplication::processEvents();
                return user.window().screen()->grabWindow(user.window().winId()).toImage();
            };
            const auto screenAfterMotion = [&] {
                while (user.playback().isMoving()) {
                    user.playback().advance(70);
                    QCoreApplication::sendPostedEvents();
                }
                const QImage lastFrame = screen();
                QTest::qWait(2 * Stage::restDelay);
                const QImage atRest = screen();
                leftBehind = std::max(leftBehind, pixelsThatDiffer(lastFrame, atRest));
                return atRest;
            };
            const QImage before = screenAfterMotion();
            user.press(Qt::Key_PageDown);
            QVERIFY(screenAfterMotion() != before);
            user.press(Qt::Key_PageUp);
            QVERIFY2(screenAfterMotion() == before, qPrintable(id));
            QVERIFY2(leftBehind == 0, qPrintable(id));
        }
    }

    void pageKeysStepWhateverHasTheFocus() {
        User user("coloring");
        int step = 0;
        for (const char* name : {"teams", "show", "scrubber", "speed", "next"}) {
            user.find(name)->setFocus();
            user.press(Qt::Key_PageDown);
            QCOMPARE(user.playback().step(), ++step);
        }
        user.find("teams")->setFocus();
        user.press(Qt::Key_Left);
        QCOMPARE(user.playback().step(), step);
    }

    void typingTakesEffectAfterAPause() {
        User user("coloring");
        user.click("teams");
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.type("18");
        QTRY_COMPARE(user.sees({"team", 18}), "18");
    }

    void badInputIsExplainedBesideItsField() {
        User user("matchsticks");
        user.type("1");
        user.enter("take", "");
        QVERIFY(user.labelText("take problem").contains("empty"));
        user.enter("sticks", "abc");
        QVERIFY(user.labelText("sticks problem").contains("“abc” is not a number"));
        QVERIFY(user.playback().step() >= 1);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.find<QLineEdit>("sticks")->text(), "18");
        QCOMPARE(user.labelText("sticks problem"), "");

        user.goTo("coloring");
        QCOMPARE(user.labelText("take problem"), "");
        user.enter("teams", "0");
        QVERIFY(user.labelText("teams problem").contains("the least is 2"));
    }

    void presentingShowsOnlyTheStageAndEscOnlyLeavesIt() {
        User user("table");
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.window().isFullScreen());
        QVERIFY(user.find("sidebar") == nullptr && user.find("next") == nullptr);
        QCOMPARE(user.sees({"title"}), "Winning table");
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_Escape);
        QVERIFY(user.window().isVisible() && !user.window().isFullScreen());
        QCOMPARE(user.labelText("position"), "Step 2 of 59");
    }

    void aStepIsCopiedAndExported() {
        User user("coloring");
        user.press(Qt::Key_End);
        user.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const QImage copied = QApplication::clipboard()->image();
        QVERIFY(copied.width() < 1850 && copied.height() < 780);
        QCOMPARE(copied.pixel(0, 0), qRgba(255, 255, 255, 0));

        const QTemporaryDir folder;
        for (const char* name : {"figure", "figure.svg", "figure.pdf"}) {
            user.willChooseFile(folder.filePath(name));
            user.choose("export", "This step");
        }
        QCOMPARE(QImage(folder.filePath("figure.png")).size(), QSize(1920, 1080));
        QVERIFY(contentOf(folder.filePath("figure.svg")).contains(">Round 5</text>"));
        QVERIFY(textOfPdf(folder.filePath("figure.pdf")).contains("Arrows point from"));

        user.willChooseFile(folder.filePath("figure.bmp"));
        user.choose("export", "This step");
        QVERIFY(!QImage(folder.filePath("figure.bmp.png")).isNull());

        user.willChooseFile(folder.filePath("alone.png"));
        user.choose("export", "The figure alone");
        QCOMPARE(QImage(folder.filePath("alone.png")).size(), copied.size());
    }

    void chosenStepsAreExportedAsAnAnimation() {
        User user("coloring");
        const QTemporaryDir folder;
        user.willUseDialog([](QWidget& dialog) {
            const auto enter = [&](const QString& name, const QString& text) {
                auto* field = dialog.findChild<QLineEdit*>(name);
                field->selectAll();
                QTest::keyClicks(field, text);
                QTest::keyClick(field, Qt::Key_Return);
            };
            auto* button = dialog.findChild<QPushButton*>("export animation");
            enter("first step", "8");
            button->click();
            QVERIFY(dialog.isVisible());
            QCOMPARE(dialog.findChild<QLabel*>("animation problem")->text(),
                     "The first step must not come after the last.");
            enter("last step", "9");
            dialog.findChild<QComboBox*>("size")->setCurrentText("640 × 360");
            dialog.findChild<QComboBox*>("hold")->setCurrentText("3 seconds");
            button->click();
        });
        user.willChooseFile(folder.filePath("steps"));
        user.choose("export", "animation");

        QImageReader reader(folder.filePath("steps.gif"));
        int stills = 0;
        for (QImage frame; reader.read(&frame);) {
            QCOMPARE(frame.size(), QSize(640, 360));
            stills += reader.nextImageDelay() == 3000 ? 1 : 0;
        }
        QCOMPARE(stills, 2);
    }

    void everyPageFitsASmallWindow() {
        User user(startId, {1024, 640});
        for (const QString& id :
             activityIds() + QStringList{startId, exploreId, tournamentId, lessonsId}) {
            user.goTo(id);
            QCoreApplication::processEvents();
            const Page& page = user.pages().currentPage();
            QVERIFY2(page.rect().contains(QRect({}, page.minimumSizeHint())), qPrintable(id));
            QCOMPARE(user.window().size(), QSize(1024, 640));
        }
    }
};

MATCHWORK_SUITE(ActivityWindowTest)
#include "activity_window_test.moc"
