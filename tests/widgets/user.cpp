#include "tests/widgets/user.h"

#include "tests/support/scenes.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

namespace matchwork::test {

User::User(const QString& id, QSize size) {
    window_.resize(size);
    window_.show();
    QVERIFY(QTest::qWaitForWindowActive(&window_));
    goTo(id);
    QCoreApplication::processEvents();
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { answerDialog(); });
}

void User::click(const QString& name) {
    QWidget* widget = find(name);
    QVERIFY2(widget != nullptr, qPrintable(name));
    QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(&window_, widget->rect().center()));
}

void User::clickShape(ui::Tag id) {
    dragBetween(id, id);
}

void User::dragBetween(ui::Tag from, ui::Tag to) {
    ui::Stage& stage = window_.currentActivity()->stage();
    const QPoint start = stage.fromScene(centerOf(playback().restingPicture(), from)).toPoint();
    const QPoint end = stage.fromScene(centerOf(playback().restingPicture(), to)).toPoint();
    QTest::mousePress(&stage, Qt::LeftButton, {}, start);
    QTest::mouseRelease(&stage, Qt::LeftButton, {}, end);
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window_.windowHandle(), key, modifiers);
}

void User::type(const QString& text) {
    for (const QChar character : text) {
        if (character == '\n') {
            press(Qt::Key_Return);
        } else {
            QTest::keyClick(window_.windowHandle(), character.toLatin1());
        }
    }
}

void User::enter(const QString& field, const QString& text) {
    click(field);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Delete);
    type(text + '\n');
}

void User::willChooseFile(const QString& path) {
    path_ = path;
    dialogWatch_.start(10);
}

void User::answerDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        lastMessage_ = box->text();
        box->accept();
    } else if (qobject_cast<QFileDialog*>(dialog) != nullptr && !path_.isEmpty()) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(std::exchange(path_, {}));
        QTest::keyClick(name, Qt::Key_Return);
    }
}

QString User::sees(ui::Tag id) {
    return textOf(playback().restingPicture(), id);
}

QString User::labelText(const QString& name) {
    const QLabel* label = find<QLabel>(name);
    return label != nullptr ? label->text() : QString();
}

} // namespace matchwork::test
