#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace matchwork::test;

class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    void withNoDisplayTheWindowPointsToTheCommandLine() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("There is always a display here.");
#endif
        QVERIFY(runProgram(WINDOW_PROGRAM, {}).refusedWith("matchwork-cli"));
        QVERIFY(runProgram(WINDOW_PROGRAM, {}, {}, {"QT_QPA_PLATFORM=absent"})
                    .refusedWith("matchwork-cli"));
    }

    /// The programs are linked differently from the tests, which matters when a thread ends.
    void theWindowOutlivesItsFirstJobs() {
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
#ifdef Q_OS_LINUX
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("XDG_CONFIG_HOME", home.path());
        environment.insert("XDG_DATA_HOME", home.path());
#endif
        QProcess window;
        window.setProcessEnvironment(environment);
        window.start(WINDOW_PROGRAM, {"--open", "tournament"});
        QVERIFY(window.waitForStarted());
        QVERIFY2(!window.waitForFinished(5000), window.readAllStandardError());
        window.kill();
        window.waitForFinished();
    }

    void theWindowChecksItsArguments() {
        QVERIFY(
            runProgram(WINDOW_PROGRAM, {"--open", "chess"}).refusedWith("“chess” is not known"));
        QVERIFY(
            runProgram(WINDOW_PROGRAM, {"--teams", "0"}).refusedWith("--teams: 0 is too small"));
        QVERIFY(runProgram(WINDOW_PROGRAM, {"--open", "table", "--take", ""}).refusedWith("empty"));
    }

    void bothProgramsHaveHelpAndAVersion() {
        for (const char* program : {WINDOW_PROGRAM, CLI_PROGRAM}) {
            QVERIFY(runProgram(program, {"--version"}).out.startsWith("Matchwork "));
            const Outcome help = runProgram(program, {"--help"});
            QCOMPARE(help.code, 0);
            QVERIFY(help.out.contains("Examples:"));
        }
        QVERIFY(cli("schedule --help").out.contains("matchwork-cli schedule --teams 6"));
        QVERIFY(cli("").refusedWith("--help"));
        const QString render = cli("render --help").out;
        QVERIFY(render.contains("For coloring. A whole number from 2 to 1,024"));
        QVERIFY(render.contains("For pairing. A whole number from 3 to 12"));
        QVERIFY(cli("shedule").refusedWith("“shedule” is not known"));
        QVERIFY(cli("schedule --team 6").refusedWith("team"));
    }
};

MATCHWORK_SUITE(LaunchTest)
#include "launch_test.moc"
