#include "tests/support/suite.h"

#include <QGuiApplication>

int main(int argc, char* argv[]) {
    // Drawing into a PDF needs fonts, but no display.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QGuiApplication application(argc, argv);
    return matchwork::test::runSuites(QCoreApplication::arguments());
}
