#include "ui/widgets/window/main_window.h"

#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/style.h"
#include "ui/widgets/controls/term_tips.h"
#include "ui/widgets/window/menus.h"
#include "ui/widgets/window/page_factory.h"
#include "ui/widgets/window/sidebar.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace matchwork::ui {

MainWindow::MainWindow(Workspace& workspace)
    : pages_(new Navigator(
          workspace,
          [this](const QString& id) { return makePage(id, *pages_, *lessons_, *files_); })),
      lessons_(new LessonFlow(*pages_)), files_(new FileActions(*pages_, *lessons_)),
      presentation_(new Presentation(*this, *pages_)) {
    auto* sidebar = new Sidebar;
    auto* center = new QWidget;
    auto* layout = new QHBoxLayout(center);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(sidebar);
    layout->addWidget(pages_, 1);
    setCentralWidget(center);

    auto* menus = new Menus(*this, {*pages_, *lessons_, *files_, *presentation_});
    connect(menus, &Menus::languageChosen, this, &MainWindow::languageChosen);
    connect(sidebar, &Sidebar::chosen, pages_, &Navigator::open);
    connect(pages_, &Navigator::stateChanged, sidebar,
            [this, sidebar] { sidebar->setCurrent(pages_->currentId()); });
    connect(pages_, &Navigator::stateChanged, this, &MainWindow::showTitle);
    connect(presentation_, &Presentation::toggled, this, [this, sidebar](bool on) {
        sidebar->setVisible(!on);
        menuBar()->setVisible(!on);
    });
    connect(&workspace, &Workspace::recoveryFailed, this, [this](const QString& message) {
        showToast(*this, tr("Unsaved work cannot be kept safe from a crash. %1").arg(message));
    });

    new TermTips(*this);
    setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(this);
    setMinimumSize(1000, 600);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.92));
    ensurePolished(); // This needs no font, and at a launch those are still being listed.
    pages_->open(startId);
}

MainWindow::~MainWindow() {
    // Pages report that they are being hidden, and ~QWidget would hide them too late for that.
    hide();
}

void MainWindow::showTitle() {
    const AnyDocument* document = pages_->workspace().find(pages_->documentId());
    QStringList parts{document != nullptr ? QFileInfo(document->origin().path).fileName()
                                          : QString(),
                      pages_->currentPage().title()};
    parts.removeAll(QString());
    // Qt puts the mark for unsaved changes where a single [*] stands.
    parts.replaceInStrings("[*]", "[*][*]");
    setWindowTitle(parts.isEmpty() ? QStringLiteral("Matchwork[*]")
                                   : "[*]" + tr("%1 – Matchwork").arg(parts.join(u" – ")));
    setWindowModified(document != nullptr && document->isUnsaved());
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
    openSoon(event->mimeData()->urls().value(0).toLocalFile());
}

bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The Finder sends this, where other systems pass an argument.
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    openSoon(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void MainWindow::openSoon(const QString& path) {
    // Reading may open a dialog, and the program that the file came from waits for the event's end.
    QTimer::singleShot(0, this, [this, path] { files_->openAny(path); });
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    // Slides have no controls, and restyling would only delay them.
    if (!presentation_->isOn()) {
        zoomControls(size());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // Asking about a document opens its page, which is not where the user left off.
    Workspace& workspace = pages_->workspace();
    const QVariant lastPage = workspace.bookmark(lastPageMark);
    event->setAccepted(files_->settleAll());
    if (event->isAccepted()) {
        workspace.setBookmark(lastPageMark, lastPage);
        presentation_->setOn(false);
        presentation_->end();
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (!presentation_->handleKey(*event)) {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace matchwork::ui
