#include "app/arguments.h"
#include "app/console.h"
#include "ui/application.h"
#include "ui/kinds.h"
#include "ui/teaching/activities/catalog.h"
#include "ui/teaching/lessons/ready_lessons.h"
#include "ui/text/language.h"
#include "ui/text/numbers.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/preferences.h"
#include "ui/widgets/controls/style.h"
#include "ui/widgets/tournament/tournament_page.h"
#include "ui/widgets/window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QFontDatabase>
#include <QLoggingCategory>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>
#include <QTimer>

#include <cstdlib>
#include <future>

using namespace matchwork::app;
using namespace matchwork::ui;

namespace {

struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)
};

Problem noDisplay() {
    return {
        Launch::tr("Matchwork cannot open its window, because no display can be reached.\n"
                   "The command line needs none: try matchwork-cli --help, or ./run cli --help.")};
}

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

/// Qt aborts if the display that the environment names does not answer.
void exitInsteadOfAborting(QtMsgType type, const QMessageLogContext& /*context*/,
                           const QString& message) {
    if (type == QtFatalMsg) {
        std::_Exit(refuse(noDisplay()));
    }
    note(message);
}

/// Says why the window does not open, and in a dialog too if nobody would see it otherwise.
ExitCode refuseToStart(const Problem& problem) {
    const ExitCode code = refuse(problem);
    if (!errorsAreRead() && QApplication::platformName() != u"offscreen") {
        Preferences::load().apply();
        QMessageBox box(QMessageBox::Warning, QApplication::applicationName(), problem.message);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return code;
}

Arguments makeArguments(const QStringList& ids) {
    QList<QCommandLineOption> options{
        {"open", Launch::tr("Start in %1").arg(ids.join(u", ")), Launch::tr("ACTIVITY")},
        {"lesson",
         Launch::tr("Start the lesson %1, or one from a file")
             .arg(listOfAlternatives(readyLessonIds())),
         Launch::tr("ID_OR_FILE")},
        {"present", Launch::tr("Start full screen, for a projector")}};
    return {
        {Launch::tr(
             "matchwork [FILE.matchwork] [--open ACTIVITY] [--lesson ID] [--present] [PARAMETERS]"),
         Launch::tr(
             "Opens the Matchwork window. A parameter applies to every activity that has it."),
         {"matchwork --open table --take 1,3,4 --last wins",
          "matchwork --lesson league --present"}},
        options + Arguments::parameterOptions()};
}

/// What --open takes. Making and checking a schedule are one page.
QStringList openableIds() {
    return activityIds() << tournamentId << "schedule"
                         << "check";
}

/// A document that a parameter is about starts afresh. What it held last time stays on the start
/// page.
Failure applyParameters(const Arguments& arguments, const QString& id, Workspace& workspace) {
    if (id == tournamentId && arguments.has("teams")) {
        const Checked<int> teams =
            readNumber(arguments.value("teams"), matchwork::fewestTeams, matchwork::mostTeams);
        if (!teams) {
            return Arguments::about("teams", teams.error());
        }
        Tournament tournament;
        tournament.setTeamCount(*teams);
        workspace.document(id).open({.value = tournament});
    } else if (const std::unique_ptr<Activity> activity = makeActivity(id)) {
        Failure failure = arguments.applyParameters(*activity);
        if (std::ranges::any_of(arguments.givenParameters(), [&](const QString& key) {
                return activity->parameter(key).has_value();
            })) {
            workspace.document(id).open({.value = setupOf(id, *activity)});
        }
        return failure;
    }
    return {};
}

bool isTableFileName(const QString& path) {
    return QStringList{"csv", "tsv", "txt", "xlsx"}.contains(QFileInfo(path).suffix().toLower());
}

Failure prepare(const Arguments& arguments, MainWindow& window) {
    const QStringList ids = openableIds();
    const QStringList files = arguments.positional();
    if (files.size() > 1 || (files.size() == 1 && !isSavedFileName(files.front()) &&
                             !QFileInfo::exists(files.front()))) {
        return Problem{Launch::tr("“%1” is not an option. Try --help.").arg(excerpt(files.back()))};
    }
    if (files.size() + (arguments.has("open") ? 1 : 0) + (arguments.has("lesson") ? 1 : 0) > 1) {
        return Problem{Launch::tr("Give only one of a file, --open and --lesson.")};
    }
    QString id = startId;
    if (arguments.has("open")) {
        const Checked<int> index = readChoice(arguments.value("open"), ids);
        if (!index) {
            return Arguments::about("open", index.error());
        }
        id = ids[*index];
    } else if (arguments.has("present")) {
        id = ids.front();
    }

    const bool checks = id == u"check";
    id = checks || id == u"schedule" ? tournamentId : id;

    for (const QString& each : arguments.givenParameters().isEmpty() ? QStringList() : ids) {
        // Limits differ, so only the activity that is opened has to accept a value.
        Failure failure = applyParameters(arguments, each, window.pages().workspace());
        if (failure && !checks && (each == id || id == startId)) {
            return failure;
        }
    }
    window.pages().open(id);
    if (checks) {
        static_cast<TournamentPage&>(window.pages().currentPage()).form().explainImporting();
    }
    if (const QString lesson = arguments.value("lesson"); arguments.has("lesson")) {
        const bool isFile =
            !readyLessonIds().contains(lesson, Qt::CaseInsensitive) && QFileInfo::exists(lesson);
        if (!isFile) {
            if (const Checked<Lesson> ready = loadLesson(lesson); !ready) {
                return ready.error();
            }
        }
        return window.lessons().play(isFile ? QFileInfo(lesson).absoluteFilePath()
                                            : lesson.toLower());
    }
    if (isTableFileName(files.value(0))) {
        // The import may have questions, which need the window to be there.
        QTimer::singleShot(0, &window, [&window, files] { window.files().openAny(files.front()); });
        return {};
    }
    return files.isEmpty() ? Failure{} : window.files().open(files.front());
}

constexpr QLatin1StringView languageKey("language");

/// Shows the window until it is closed. Its texts are made once, so a new language gets a new
/// window on the same workspace.
ExitCode show(const Arguments& arguments) {
    Workspace workspace(allKinds(),
                        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    QString page;
    QByteArray geometry;
    for (bool again = true; std::exchange(again, false);) {
        MainWindow window(workspace);
        Preferences::keepGeometry(window);
        const bool isFirst = page.isEmpty();
        if (!isFirst) {
            window.pages().open(page);
            window.restoreGeometry(geometry);
        } else if (const Failure failure = prepare(arguments, window)) {
            return refuseToStart(*failure);
        }
        QObject::connect(&window, &MainWindow::languageChosen, &window, [&](const QString& code) {
            QSettings().setValue(languageKey, code);
            window.pages().currentPage().commitTyping();
            page = window.pages().currentId();
            geometry = window.saveGeometry();
            setLanguage(code);
            QApplication::setFont(widgetFont());
            again = true;
            QApplication::exit();
        });
        window.show();
        window.presentation().setOn(isFirst && arguments.has("present"));
        if (isFirst && !arguments.has("present") && window.pages().currentId() != startId &&
            !workspace.recovered().isEmpty()) {
            showToast(window, Launch::tr("Unsaved work was recovered. It is on the start page."));
        }
        QApplication::exec();
    }
    return Done;
}

} // namespace

int main(int argc, char* argv[]) {
    // Without a display, --help and mistakes in the arguments still get their own answers.
    const bool canShow = hasDisplay();
    if (!canShow) {
        useOffscreenPlatform();
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    }
    const QtMessageHandler usualHandler = qInstallMessageHandler(exitInsteadOfAborting);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usualHandler);
    setUpApplication();
    // Listing the system's fonts is a quarter of the launch, and the widgets can be made meanwhile.
    [[maybe_unused]] const auto fonts =
        std::async(std::launch::async, [] { return QFontDatabase::families(); });
    QApplication::setDesktopFileName(QStringLiteral("matchwork"));
    const QString remembered = QSettings().value(languageKey).toString();
    if (const Failure failure = Arguments::chooseLanguage(
            QApplication::arguments(),
            languageCodes().contains(remembered) ? remembered : systemLanguage())) {
        return refuseToStart(*failure);
    }

    Arguments arguments = makeArguments(openableIds());
    if (const Failure failure = arguments.parse(QApplication::arguments().mid(1))) {
        return refuseToStart(*failure);
    }
    if (arguments.has("help") || arguments.has("version")) {
        borrowConsole();
    }
    if (arguments.printedHelp()) {
        return finish(Done);
    }

    Preferences::load().apply();
    if (!canShow) {
        Workspace workspace(allKinds());
        MainWindow window(workspace);
        return refuse(prepare(arguments, window).value_or(noDisplay()));
    }
    return show(arguments);
}
