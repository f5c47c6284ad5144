#include "ui/widgets/manual/manual_window.h"

#include "ui/picture/scene/stage_look.h"
#include "ui/text/glossary.h"
#include "ui/widgets/controls/appearance_actions.h"
#include "ui/widgets/manual/typesetting.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFile>
#include <QScreen>
#include <QScrollBar>

namespace matchwork::ui {
namespace {

constexpr int roomAboveHeading = 20;

QString pathOf(const QString& page) {
    return QStringLiteral(":/docs/") + page;
}

} // namespace

ManualWindow::ManualWindow(QWidget& parent)
    : QDialog(&parent), contents_(new QListWidget), text_(new QTextBrowser) {
    setWindowTitle(tr("Matchwork Manual"));
    contents_->setObjectName(QStringLiteral("contents"));
    contents_->setAccessibleName(tr("Contents"));
    contents_->setFixedWidth(240);
    contents_->setWordWrap(true);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setObjectName(QStringLiteral("manual"));
    text_->setAccessibleName(windowTitle());
    text_->setOpenLinks(false);
    text_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(contents_);
    layout->addWidget(text_, 1);
    resize(QSize(1020, 760).boundedTo(screen()->availableSize() * 0.9));
    text_->setFocus();

    addActions(textSizeActions(parent));
    connect(text_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(text_->verticalScrollBar(), &QScrollBar::valueChanged, this,
            &ManualWindow::markSectionInView);
    // Queued, because turning to another page replaces the list.
    connect(
        contents_, &QListWidget::currentItemChanged, this,
        [this] {
            if (const QListWidgetItem* item = contents_->currentItem()) {
                follow(item->data(Qt::UserRole).toUrl());
            }
        },
        Qt::QueuedConnection);
    connect(&StageLook::instance(), &StageLook::changed, this, &ManualWindow::restyle);
}

ManualWindow& ManualWindow::raiseFor(QWidget& parent) {
    auto* window = parent.window()->findChild<ManualWindow*>();
    if (window == nullptr) {
        window = new ManualWindow(*parent.window());
    }
    window->show();
    window->raise();
    window->activateWindow();
    return *window;
}

void ManualWindow::turnTo(const QString& page, const QString& anchor) {
    if (page != page_) {
        page_ = page;
        load();
    }
    int section = 0;
    for (int index = 0; index < headings_.size(); ++index) {
        if (anchorOf(headings_[index].text()) == anchor) {
            section = index;
        }
    }
    text_->verticalScrollBar()->setValue(section == 0 ? 0 : topOf(headings_[section]));
    // The last sections cannot scroll to the top, so the position alone would not tell.
    const QSignalBlocker notAChoice(contents_);
    contents_->setCurrentRow(section);
}

void ManualWindow::load() {
    headings_.clear();
    QFile file(pathOf(page_));
    const QString english =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    typeset(*text_->document(), page_ == glossaryPage() ? Glossary::page() : english,
            *StageLook::now().window, StageLook::now().textScale);
    // Qt lays a long page out bit by bit; asking for its size finishes that, so it can scroll.
    text_->document()->documentLayout()->documentSize();
    listSections();
}

void ManualWindow::restyle() {
    const QListWidgetItem* item = contents_->currentItem();
    const QString anchor = item != nullptr ? item->data(Qt::UserRole).toUrl().fragment() : "";
    load();
    turnTo(page_, anchor);
}

void ManualWindow::listSections() {
    const QSignalBlocker notAChoice(contents_);
    contents_->clear();
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
        if (const int level = block.blockFormat().headingLevel(); level > 0) {
            headings_.append(block);
            addSection(QString(level > 2 ? 4 : 0, u' ') + block.text(), page_,
                       anchorOf(block.text()));
        }
    }
    if (page_ != frontPage()) {
        addSection(tr("Back to the manual"), frontPage(), {});
    }
}

void ManualWindow::addSection(const QString& text, const QString& page, const QString& anchor) {
    auto* item = new QListWidgetItem(text, contents_);
    item->setData(Qt::UserRole, QUrl(page + u'#' + anchor));
}

void ManualWindow::follow(const QUrl& link) {
    const QString page = link.path().isEmpty() ? page_ : link.path();
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
    } else if (QFile::exists(pathOf(page))) {
        turnTo(page, link.fragment());
    }
}

void ManualWindow::markSectionInView() {
    int section = 0;
    while (section + 1 < headings_.size() &&
           topOf(headings_[section + 1]) <= text_->verticalScrollBar()->value()) {
        ++section;
    }
    const QSignalBlocker notAChoice(contents_);
    contents_->setCurrentRow(section);
}

int ManualWindow::topOf(const QTextBlock& block) const {
    return qRound(text_->document()->documentLayout()->blockBoundingRect(block).top()) -
           roomAboveHeading;
}

} // namespace matchwork::ui
