#include "tests/support/suite.h"
#include "ui/application.h"

#include <QGuiApplication>
#include <QLocale>

int main(int argc, char* argv[]) {
    matchwork::ui::useOffscreenPlatform();
    const QGuiApplication application(argc, argv);
    matchwork::ui::setUpApplication();
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    return matchwork::test::runSuites(QCoreApplication::arguments());
}
