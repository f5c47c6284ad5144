#include "app/arguments.h"
#include "app/console.h"
#include "ui/application.h"
#include "ui/formats/numbers.h"
#include "ui/widgets/main_window.h"
#include "ui/widgets/schedule/schedule_page.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QLoggingCategory>

#include <cstdlib>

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

Arguments makeArguments(const QStringList& ids) {
    QList<QCommandLineOption> options{
        {"open", Launch::tr("Start in %1").arg(ids.join(u", ")), Launch::tr("ACTIVITY")},
        {"present", Launch::tr("Start full screen, for a projector")}};
    return {{Launch::tr("matchwork [--open ACTIVITY] [--present] [PARAMETERS]"),
             Launch::tr(
                 "Opens the Matchwork window. A parameter applies to every activity that has it."),
             {"matchwork --open table --take 1,3,4 --last wins",
              "matchwork --open coloring --teams 18 --present"}},
            options + Arguments::parameterOptions()};
}

Failure applyParameters(const Arguments& arguments, Page& page) {
    if (auto* stepping = qobject_cast<ActivityPage*>(&page)) {
        Failure failure = arguments.applyParameters(stepping->playback().activity());
        stepping->playback().seek(0);
        return failure;
    }
    auto* schedule = qobject_cast<SchedulePage*>(&page);
    if (schedule != nullptr && arguments.has("teams")) {
        if (const Failure failure = schedule->form().setTeamCount(arguments.value("teams"))) {
            return Arguments::about("teams", *failure);
        }
    }
    return {};
}

Failure prepare(const Arguments& arguments, const QStringList& ids, MainWindow& window) {
    if (!arguments.positional().isEmpty()) {
        return Problem{Launch::tr("“%1” is not an option. Try --help.")
                           .arg(excerpt(arguments.positional().front()))};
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

    for (const QString& each : arguments.givenParameters().isEmpty() ? QStringList() : ids) {
        // Limits differ, so only the activity that is opened has to accept a value.
        Failure failure = applyParameters(arguments, window.page(each));
        if (failure && (each == id || id == startId)) {
            return failure;
        }
    }
    window.open(id);
    return {};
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

    const QStringList ids = activityIds() << scheduleId << checkId;
    Arguments arguments = makeArguments(ids);
    if (const Failure failure = arguments.parse(QApplication::arguments().mid(1))) {
        return refuse(*failure);
    }
    if (arguments.printedHelp()) {
        return finish(Done);
    }

    applyStyle(Theme::light());
    MainWindow window;
    if (const Failure failure = prepare(arguments, ids, window)) {
        return refuse(*failure);
    }
    if (!canShow) {
        return refuse(noDisplay());
    }
    window.setPresenting(arguments.has("present"));
    window.show();
    return QApplication::exec();
}
