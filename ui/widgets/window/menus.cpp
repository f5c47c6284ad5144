#include "ui/widgets/window/menus.h"

#include "ui/teaching/lessons/lesson_document.h"
#include "ui/text/language.h"
#include "ui/widgets/controls/appearance_actions.h"
#include "ui/widgets/manual/manual.h"
#include "ui/widgets/teaching/figure_exports.h"
#include "ui/widgets/teaching/lessons/lesson_page.h"
#include "ui/widgets/window/edit_menu.h"
#include "ui/widgets/window/help_dialogs.h"
#include "ui/widgets/window/system_keys.h"

#include <QActionGroup>
#include <QDir>
#include <QKeyEvent>
#include <QMenuBar>

namespace matchwork::ui {
namespace {

constexpr QKeyCombination exportKey = Qt::CTRL | Qt::Key_E;

/// Names a key in a menu without making it a shortcut.
QString withKey(const QString& text, Qt::Key key) {
    const QString name = QKeySequence(key).toString(QKeySequence::NativeText);
    // A Mac makes a shortcut of whatever follows a tab.
    return isMac ? QStringLiteral("%1 (%2)").arg(text, name) : text + u'\t' + name;
}

} // namespace

Menus::Menus(QMainWindow& window, const Targets& targets)
    : QObject(&window), window_(window), pages_(targets.pages), lessons_(targets.lessons),
      files_(targets.files), presentation_(targets.presentation) {
    addFileMenu();
    window.menuBar()->addMenu(new EditMenu(pages_, window));
    addLessonMenu();
    addGameMenu();
    addStepMenu();
    addViewMenu();
    if (isMac) {
        addWindowMenu();
    }
    addHelpMenu();
    QCoreApplication::instance()->installEventFilter(this);
}

bool Menus::eventFilter(QObject* /*watched*/, QEvent* event) {
    // On X11 a text field would claim Ctrl+E to go to the end of its line.
    return event->type() == QEvent::ShortcutOverride &&
           static_cast<QKeyEvent*>(event)->keyCombination() == exportKey;
}

QAction* Menus::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run, Condition enabled) {
    QAction* action = menu->addAction(text);
    action->setShortcuts(keys);
    // A Mac would guess from the text which entries belong in its application menu.
    action->setMenuRole(QAction::NoRole);
    connect(action, &QAction::triggered, this, run);
    if (enabled) {
        connect(&pages_, &Navigator::stateChanged, action,
                [action, enabled = std::move(enabled)] { action->setEnabled(enabled()); });
    }
    // The menu bar is hidden while presenting, and its shortcuts would go with it.
    window_.addAction(action);
    return action;
}

void Menus::addCommand(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void(Playback&)>& run, bool gamesOnly) {
    add(
        menu, text, keys, [this, run] { run(pages_.currentActivity()->settledPlayback()); },
        [this, gamesOnly] {
            return gamesOnly ? showsGame() : pages_.currentActivity() != nullptr;
        });
}

bool Menus::showsGame() const {
    ActivityPage* page = pages_.currentActivity();
    return page != nullptr && page->playback().activity().isGame();
}

const Lesson* Menus::lessonInFront() const {
    if (pages_.currentId() == editorId && pages_.currentPage().canExport()) {
        return &pages_.get<LessonDocument>(editorId).value();
    }
    const auto* page = qobject_cast<LessonPage*>(pages_.currentActivity());
    return page != nullptr ? &page->lesson().lesson() : nullptr;
}

void Menus::addFileMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
    addNewEntries(menu->addMenu(tr("&New")));
    add(menu, tr("&Open…"), {Qt::CTRL | Qt::Key_O}, [this] { files_.chooseAndOpen(); });
    addRecentFiles(menu->addMenu(tr("Open &Recent")));
    const auto save = [this](bool askForPath) {
        if (ActivityPage* page = pages_.currentActivity()) {
            page->playback().setPlaying(false);
        }
        pages_.currentPage().commitTyping();
        files_.save(pages_.documentId(), askForPath);
    };
    const auto canSave = [this] { return !pages_.documentId().isEmpty(); };
    add(
        menu, tr("&Save"), {Qt::CTRL | Qt::Key_S}, [save] { save(false); }, canSave);
    add(
        menu, tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [save] { save(true); }, canSave);
    menu->addSeparator();
    add(
        menu, tr("&Export…"), {exportKey}, [this] { pages_.currentPage().exportFile(); },
        [this] { return pages_.currentPage().canExport(); });
    addCommand(menu, tr("Export &Figure…"), {},
               [this](Playback&) { pages_.currentActivity()->exportFigure(); });
    addCommand(menu, tr("Export Ani&mation…"), {},
               [this](Playback&) { pages_.currentActivity()->exportAnimation(); });
    addCommand(menu, tr("Export S&lides…"), {},
               [this](Playback&) { pages_.currentActivity()->exportSlides(); });
    addCommand(menu, tr("Export Slides with &Ink…"), {},
               [this](Playback&) { presentation_.inking().exportSlides(window_); });
    add(
        menu, tr("Export &Handout…"), {},
        [this] {
            pages_.currentPage().commitTyping();
            FigureExports::exportHandout(window_, *lessonInFront());
        },
        [this] { return lessonInFront() != nullptr; });
    add(
        menu, tr("&Print…"), {Qt::CTRL | Qt::Key_P}, [this] { pages_.currentPage().print(); },
        [this] { return pages_.currentPage().canPrint(); });
    addCommand(menu, tr("&Copy Figure"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
               [this](Playback&) { pages_.currentActivity()->copyFigure(); });
    menu->addSeparator();
    add(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] {
        window_.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addNewEntries(QMenu* menu) {
    QAction* tournament =
        add(menu, tr("&Tournament"), {}, [this] { files_.startNew(tournamentId); });
    add(
        menu, tr("Tournament with These Tea&ms"), {}, [this] { files_.startNextTournament(); },
        [this] { return pages_.currentId() == tournamentId; });
    QAction* lesson = add(menu, tr("&Lesson"), {}, [this] { files_.startNew(editorId); });
    QAction* game = add(
        menu, tr("&Game"), {}, [this] { files_.startNewGame(); }, [this] { return showsGame(); });
    // The key makes a new one of whatever is in front, and leaves a lecture alone.
    connect(&pages_, &Navigator::opened, this, [=, this] {
        const QAction* fitting = showsGame()                           ? game
                                 : pages_.currentId() == editorId      ? lesson
                                 : pages_.currentActivity() == nullptr ? tournament
                                                                       : nullptr;
        for (QAction* action : {tournament, lesson, game}) {
            action->setShortcut(action == fitting ? QKeySequence(Qt::CTRL | Qt::Key_N)
                                                  : QKeySequence());
        }
    });
}

void Menus::addRecentFiles(QMenu* menu) {
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : FileActions::recentFiles()) {
            menu->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")),
                            this, [this, path] { files_.openAny(path); });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("None yet"))->setEnabled(false);
        }
    });
}

void Menus::addLessonMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Lesson"));
    add(menu, tr("&Ready Lessons"), {}, [this] { pages_.open(lessonsId); });
    add(
        menu, tr("&Back to the Lesson"), {Qt::CTRL | Qt::Key_B}, [this] { pages_.open(lessonId); },
        [this] {
            return pages_.workspace().bookmark(lastLessonMark).isValid() &&
                   pages_.currentId() != lessonId;
        });
    menu->addSeparator();
    add(menu, tr("&My Lesson"), {myLessonKey}, [this] { pages_.open(editorId); });
    add(menu, tr("&New Lesson"), {}, [this] { files_.startNew(editorId); });
    addCommand(menu, tr("&Add This Step"), {Qt::CTRL | Qt::Key_L},
               [this](Playback&) { lessons_.addToOwnLesson(false); });
    addCommand(menu, tr("Add All &Steps up to Here"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
               [this](Playback&) { lessons_.addToOwnLesson(true); });
}

void Menus::addLanguages(QMenu* menu) {
    auto* group = new QActionGroup(menu);
    for (const QString& code : languageCodes()) {
        QAction* action = group->addAction(menu->addAction(
            nameOfLanguage(code), this, [this, code] { emit languageChosen(code); }));
        action->setCheckable(true);
        action->setChecked(code == currentLanguage());
    }
}

void Menus::addGameMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Game"));
    add(
        menu,
        tr("&New Game") + u'\t' +
            QKeySequence(Qt::CTRL | Qt::Key_N).toString(QKeySequence::NativeText),
        {}, [this] { files_.startNewGame(); }, [this] { return showsGame(); });
    addCommand(
        menu, withKey(tr("&Hint"), Qt::Key_H), {},
        [](Playback& playback) { playback.act({Press::Hint}); }, true);
}

void Menus::addStepMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Step"));
    add(menu, tr("&Next"), {Qt::Key_PageDown}, [this] { pages_.currentPage().turn(1); });
    add(menu, tr("&Back"), {Qt::Key_PageUp}, [this] { pages_.currentPage().turn(-1); });
    addCommand(menu, tr("Skip &Ahead"), {Qt::SHIFT | Qt::Key_PageDown}, &Playback::nextMark);
    addCommand(menu, tr("S&kip Back"), {Qt::SHIFT | Qt::Key_PageUp}, &Playback::previousMark);
    addCommand(menu, withKey(tr("&First"), Qt::Key_Home), {}, &Playback::first);
    addCommand(menu, withKey(tr("&Last"), Qt::Key_End), {}, &Playback::last);
    menu->addSeparator();
    addCommand(menu, withKey(tr("&Play or Pause"), Qt::Key_P), {}, &Playback::togglePlaying);
    addCommand(menu, withKey(tr("&Slower"), Qt::Key_BracketLeft), {}, &Playback::slower);
    addCommand(menu, withKey(tr("Fas&ter"), Qt::Key_BracketRight), {}, &Playback::faster);
}

void Menus::addViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    QMenu* pages = menu->addMenu(tr("&Go To"));
    add(pages, tr("&Course"), {}, [this] { pages_.open(startId); });
    int digit = Qt::Key_1;
    for (const QString& id : activityIds() + QStringList{tournamentId}) {
        // The digits end at 9, because Ctrl+0 by custom resets a zoom.
        const QKeySequence key = digit <= Qt::Key_9 ? Qt::CTRL | Qt::Key(digit++) : QKeySequence();
        add(pages, titleOfPage(id), {key}, [this, id] { pages_.open(id); });
    }
    menu->addSeparator();
    add(
        menu, tr("&Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5},
        [this] {
            pages_.currentPage().commitTyping();
            if (pages_.currentId() == editorId) {
                lessons_.playOrWarn(editorId, pages_.get<LessonDocument>(editorId).selected());
            }
            presentation_.setOn(true);
        },
        [this] { return pages_.currentActivity() != nullptr || lessonInFront() != nullptr; });
    add(menu, tr("&Full Screen"), {fullScreenKey}, [this] { presentation_.toggleFullScreen(); });
    addCommand(menu, tr("Spea&ker’s View"), {},
               [this](Playback&) { presentation_.showSpeakerView(); });
    addCommand(menu, tr("Erase All &Ink…"), {},
               [this](Playback&) { presentation_.inking().eraseAll(window_); });
    menu->addSeparator();
    addAppearanceActions(*menu, window_);
    addLanguages(menu->addMenu(tr("&Language")));
}

void Menus::addWindowMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("Window"));
    add(menu, tr("Minimize"), {Qt::CTRL | Qt::Key_M}, [this] { window_.showMinimized(); });
    add(menu, tr("Zoom", "a Mac’s Window menu"), {},
        [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowMaximized); });
    add(menu, tr("Close"), {Qt::CTRL | Qt::Key_W}, [this] { window_.close(); });
}

void Menus::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    add(menu, tr("&Manual"), {Qt::Key_F1}, [this] { Manual::show(window_, pages_.currentId()); });
    add(menu, tr("&Glossary"), {}, [this] { Manual::showGlossary(window_); });
    add(menu, tr("&Keys"), {Qt::Key_Question}, [this] { HelpDialogs::showKeys(window_); });
    add(menu, tr("&About Matchwork"), {}, [this] {
        HelpDialogs::showAbout(window_);
    })->setMenuRole(QAction::AboutRole);
}

} // namespace matchwork::ui
