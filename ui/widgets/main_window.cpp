#include "ui/widgets/main_window.h"

#include "ui/widgets/menus.h"
#include "ui/widgets/schedule/check_page.h"
#include "ui/widgets/schedule/schedule_page.h"
#include "ui/widgets/start_page.h"

#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace matchwork::ui {

MainWindow::MainWindow() : sidebar_(new Sidebar(destinations_)), stack_(new QStackedWidget) {
    auto* center = new QWidget;
    auto* layout = new QHBoxLayout(center);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(sidebar_);
    layout->addWidget(stack_, 1);
    setCentralWidget(center);
    connect(sidebar_, &Sidebar::chosen, this, &MainWindow::open);

    new Menus(*this, destinations_);
    setAcceptDrops(true);
    setMinimumSize(1000, 600);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.92));
    open(startId);
}

Page* MainWindow::makePage(const QString& id) {
    if (id == scheduleId) {
        return new SchedulePage;
    }
    if (id == checkId) {
        return new CheckPage;
    }
    if (std::unique_ptr<Activity> activity = makeActivity(id)) {
        auto* page = new ActivityPage(std::move(activity));
        connect(page, &ActivityPage::presentRequested, this, [this] { setPresenting(true); });
        connect(&page->playback(), &Playback::linkFollowed, this, &MainWindow::follow);
        return page;
    }
    auto* page = new StartPage(destinations_);
    connect(page, &StartPage::chosen, this, &MainWindow::open);
    return page;
}

Page& MainWindow::page(const QString& id) {
    if (!pages_.contains(id)) {
        Page* page = makePage(id);
        connect(page, &Page::stateChanged, this, &MainWindow::stateChanged);
        stack_->addWidget(page);
        pages_.insert(id, page);
    }
    return *pages_[id];
}

void MainWindow::open(const QString& id) {
    Page& next = page(id);
    const bool keepPresenting = presenting_ && qobject_cast<ActivityPage*>(&next) != nullptr;
    if (keepPresenting) {
        currentActivity()->setPresenting(false);
    } else {
        setPresenting(false);
    }
    stack_->setCurrentWidget(&next);
    if (keepPresenting) {
        currentActivity()->setPresenting(true);
    }
    sidebar_->setCurrent(id);
    next.setFocus();
    setWindowTitle(next.title().isEmpty() ? QStringLiteral("Matchwork")
                                          : tr("%1 – Matchwork").arg(next.title()));
    emit stateChanged();
}

void MainWindow::follow(const Link& link) {
    open(link.activity);
    Playback& playback = currentActivity()->playback();
    for (const auto& [key, value] : link.settings) {
        playback.set(key, value);
    }
    playback.act({"restart"});
}

Page& MainWindow::currentPage() const {
    return *qobject_cast<Page*>(stack_->currentWidget());
}

ActivityPage* MainWindow::currentActivity() const {
    return qobject_cast<ActivityPage*>(stack_->currentWidget());
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == presenting_ || currentActivity() == nullptr) {
        return;
    }
    presenting_ = presenting;
    if (presenting) {
        wasFullScreen_ = isFullScreen();
    }
    sidebar_->setVisible(!presenting);
    menuBar()->setVisible(!presenting);
    currentActivity()->setPresenting(presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting || wasFullScreen_));
    emit stateChanged();
}

void MainWindow::toggleFullScreen() {
    if (presenting_) {
        wasFullScreen_ = false;
        setPresenting(false);
    } else {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.front().isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Reading may open a dialog, and the program that was dragged from waits until this returns.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        if (!currentPage().takeFile(path)) {
            open(readScheduleFile(path) ? checkId : scheduleId);
            currentPage().takeFile(path);
        }
    });
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Clickers send F5 and Esc in turn, so Esc never quits or resets anything.
    if (event->key() == Qt::Key_Escape && presenting_) {
        setPresenting(false);
    } else if (event->key() == Qt::Key_Escape && isFullScreen()) {
        toggleFullScreen();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace matchwork::ui
