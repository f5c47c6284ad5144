#include "ui/widgets/window/presenting/presentation.h"

#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/key_meaning.h"
#include "ui/widgets/window/presenting/ink_bar.h"
#include "ui/widgets/window/presenting/ink_surface.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace matchwork::ui {
namespace {

QCursor halo() {
    constexpr int side = 96;
    const Theme& theme = Theme::light();
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF center(side / 2.0, side / 2.0);
    paintForm(painter, disc(center, side / 2.0 - 4, withAlpha(theme.highlight, 0.45),
                            {theme.highlightEdge, 5}));
    paintForm(painter, disc(center, 4, theme.ink));
    painter.end();
    return QCursor(picture);
}

void putOn(QWidget& widget, QScreen& screen) {
    widget.setWindowState(Qt::WindowNoState);
    widget.setScreen(&screen);
    widget.setGeometry(screen.availableGeometry());
    widget.showFullScreen();
}

void takeKeyboard(QWidget& window) {
    // Wayland lets no window ask for it, but gives it to one that appears.
    if (QGuiApplication::platformName().startsWith(u"wayland")) {
        window.hide();
        window.show();
    }
    window.activateWindow();
}

/// Remotes send keys that are meant for other programs. Only those shortcuts stay that move about
/// or size the text, so none opens a dialog or changes a document.
bool isBarredWhilePresenting(const QKeyEvent& event) {
    const int key = event.key();
    if (!event.modifiers().testFlag(Qt::ControlModifier)) {
        return key == Qt::Key_F1 || key == Qt::Key_Question;
    }
    return key != Qt::Key_B && key != Qt::Key_Plus && key != Qt::Key_Minus &&
           key != Qt::Key_Equal && (key < Qt::Key_0 || key > Qt::Key_9);
}

} // namespace

Presentation::Presentation(QWidget& window, Navigator& pages)
    : QObject(&window), window_(window), pages_(pages), blank_(new QWidget(&window)),
      inking_(pages) {
    blank_->setObjectName(QStringLiteral("blank"));
    blank_->setStyleSheet(QStringLiteral("background: black"));
    blank_->hide();
    connect(&pages, &Navigator::presentRequested, this, [this] { setOn(true); });
    connect(&pages, &Navigator::aboutToOpen, this, [this](Page& next) {
        if (qobject_cast<ActivityPage*>(&next) == nullptr) {
            setOn(false);
        } else if (running_) {
            setPagePresenting(false);
        }
    });
    connect(&pages, &Navigator::opened, this, [this] {
        if (running_) {
            setPagePresenting(true);
        }
    });
    // Qt has moved the windows off a lost screen by the time that these arrive.
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &Presentation::arrange,
            Qt::QueuedConnection);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Presentation::arrange,
            Qt::QueuedConnection);
}

void Presentation::setOn(bool on) {
    if (on == running_ || pages_.currentActivity() == nullptr) {
        return;
    }
    running_ = on;
    wasFullScreen_ = on ? window_.isFullScreen() : wasFullScreen_;
    qGuiApp->installEventFilter(this);
    emit toggled(on);
    setPagePresenting(on);
    const bool losesKeyboard = !on && speaker_ && speaker_->isActiveWindow();
    if (!on) {
        end();
    } else if (QGuiApplication::screens().size() > 1) {
        arrange();
    }
    window_.setWindowState(
        window_.windowState().setFlag(Qt::WindowFullScreen, on || wasFullScreen_));
    if (losesKeyboard) {
        takeKeyboard(window_);
    }
}

void Presentation::setPagePresenting(bool presenting) {
    ActivityPage& page = *pages_.currentActivity();
    page.setPresenting(presenting);
    qDeleteAll(std::exchange(overlays_, {}));
    if (presenting) {
        Stage& stage = page.stage();
        auto* surface = new InkSurface(stage, inking_, [&stage] { return stage.rect(); });
        auto* bar = new FloatingInkBar(page, *surface, inking_);
        // The bar must outlive the click on its button.
        connect(
            bar, &FloatingInkBar::endRequested, this, [this] { setOn(false); },
            Qt::QueuedConnection);
        overlays_ = {surface, bar};
    }
}

void Presentation::toggleFullScreen() {
    if (running_) {
        wasFullScreen_ = false;
        setOn(false);
    } else {
        window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen);
    }
}

bool Presentation::handleKey(const QKeyEvent& event) {
    const bool canDraw = running_ || (speaker_ && speaker_->isVisible());
    const ActivityPage* page = pages_.currentActivity();
    if (canDraw && page != nullptr && !page->answersYes(event) &&
        InkBar::handleKey(inking_, event)) {
        return true;
    }
    // Clickers send F5 and Esc in turn, so Esc never quits or resets anything.
    const int key = commandKeyOf(event);
    const int inPlace = keyInPlaceOf(event);
    const auto blanks = [](int each) { return each == Qt::Key_B || each == Qt::Key_Period; };
    if (key == Qt::Key_Escape && running_) {
        setOn(false);
    } else if (key == Qt::Key_Escape && window_.isFullScreen()) {
        toggleFullScreen();
    } else if (inPlace == Qt::Key_F5) {
        setOn(!running_);
    } else if (running_ && (blanks(key) || blanks(inPlace))) {
        blank();
    } else if (running_ && key == Qt::Key_L) {
        togglePointer();
    } else {
        return false;
    }
    return true;
}

void Presentation::arrange() {
    if (!running_) {
        return;
    }
    QList<QScreen*> others = QGuiApplication::screens();
    teachers_ = others.contains(teachers_) ? teachers_.get() : QGuiApplication::primaryScreen();
    others.removeAll(teachers_);
    if (windowBefore_.isEmpty()) {
        windowBefore_ = window_.saveGeometry();
    }
    if (others.isEmpty()) {
        speaker_.reset();
        putOn(window_, *teachers_);
        window_.activateWindow();
        return;
    }
    putOn(window_, others.contains(window_.screen()) ? *window_.screen() : *others.front());
    showSpeakerView();
    putOn(*speaker_, *teachers_);
}

void Presentation::swapScreens() {
    if (running_ && QGuiApplication::screens().size() > 1) {
        teachers_ = window_.screen();
        arrange();
    }
}

void Presentation::end() {
    running_ = false;
    blank_->hide();
    inking_.putAway();
    if (inking_.takeHasDrawn()) {
        showToast(window_, tr("Your ink is kept. The File menu can export it with the slides."));
    }
    if (largePointer_) {
        togglePointer();
    }
    if (speaker_) {
        // The key that ends the presentation may still be on its way through the view.
        speaker_->clear();
        speaker_->hide();
        speaker_.release()->deleteLater();
    }
    if (!windowBefore_.isEmpty()) {
        window_.restoreGeometry(std::exchange(windowBefore_, {}));
    }
}

void Presentation::showSpeakerView() {
    if (!speaker_) {
        speaker_ = std::make_unique<SpeakerView>(pages_, inking_, window_.actions());
        connect(speaker_.get(), &SpeakerView::swapRequested, this, &Presentation::swapScreens);
    }
    speaker_->show();
    speaker_->raise();
}

void Presentation::togglePointer() {
    largePointer_ = !largePointer_;
    if (largePointer_) {
        QGuiApplication::setOverrideCursor(halo());
    } else {
        QGuiApplication::restoreOverrideCursor();
    }
}

void Presentation::blank() {
    pages_.currentActivity()->playback().setPlaying(false);
    blank_->setGeometry(window_.rect());
    blank_->raise();
    blank_->show();
}

bool Presentation::eventFilter(QObject* /*watched*/, QEvent* event) {
    // After a blank, the next key only brings the picture back, so it must reach no shortcut.
    if (event->type() == QEvent::ShortcutOverride &&
        (isBlank() || (running_ && isBarredWhilePresenting(*static_cast<QKeyEvent*>(event))))) {
        event->accept();
        return true;
    }
    if (!isBlank()) {
        return false;
    }
    const bool isKey = event->type() == QEvent::KeyPress;
    if (isKey && (static_cast<QKeyEvent*>(event)->isAutoRepeat() ||
                  static_cast<QKeyEvent*>(event)->key() == Qt::Key_Shift)) {
        return true;
    }
    if (isKey || event->type() == QEvent::MouseButtonPress) {
        blank_->hide();
        return true;
    }
    return false;
}

} // namespace matchwork::ui
