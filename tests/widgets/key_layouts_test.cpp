#include "tests/support/suite.h"
#include "tests/widgets/user.h"

#include <QApplication>
#include <QTest>

using namespace matchwork::ui;
using namespace matchwork::test;

namespace {

/// The numbers by which each system knows a place on the keyboard.
struct Place {
    quint32 pc;
    quint32 mac;
};

constexpr Place placeOfTwo{3, 19};
constexpr Place placeOfL{38, 37};
constexpr Place placeOfPeriod{52, 47};

/// The key in that place, under a layout that makes it this character.
void pressAt(User& user, Place place, QChar character, int key = 0) {
#ifdef Q_OS_WIN
    const quint32 scanCode = place.pc;
#else
    const quint32 scanCode = place.pc + 8;
#endif
    QKeyEvent event(QEvent::KeyPress, key != 0 ? key : character.toUpper().unicode(), {}, scanCode,
                    place.mac, 0, character);
    QApplication::sendEvent(&user.pages().currentActivity()->stage(), &event);
}

} // namespace

class KeyLayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickersBlankKeyWorksInFrenchTurkishAndRussian() {
        User user("table");
        user.press(Qt::Key_F5);
        for (const QChar character : QStringLiteral(":çю")) {
            pressAt(user, placeOfPeriod, character);
            QVERIFY(user.find("blank") != nullptr);
            user.press(Qt::Key_PageDown);
            QVERIFY(user.find("blank") == nullptr);
        }
    }

    void aRussianLetterCountsAsTheLatinOneInItsPlace() {
        User user("table");
        user.press(Qt::Key_F5);
        pressAt(user, placeOfL, u'д');
        QVERIFY(QGuiApplication::overrideCursor() != nullptr);
        // On a Dvorak keyboard that key is an N, and stays one.
        pressAt(user, placeOfL, u'n');
        QVERIFY(QGuiApplication::overrideCursor() != nullptr);
        user.press(Qt::Key_Escape);
    }

    void escapeIsNoDigitWhereverItLies() {
        User user("table");
        user.press(Qt::Key_F5);
        pressAt(user, placeOfTwo, u'\x1B', Qt::Key_Escape);
        QVERIFY(!user.window().presentation().isOn());
    }

    void frenchDigitsNeedNoShift() {
        User user("matchsticks");
        pressAt(user, placeOfTwo, u'é');
        QCOMPARE(user.sees({"count"}), "16");
    }
};

MATCHWORK_SUITE(KeyLayoutsTest)
#include "key_layouts_test.moc"
