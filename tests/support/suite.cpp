#include "tests/support/suite.h"

#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace matchwork::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) {
    return suites().emplace(QFileInfo(sourceFile).baseName(), std::move(factory)).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite named %s.", qPrintable(wanted));
        return 1;
    }
    // The user's settings are neither read nor written, by this process or those that it starts.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(settings.path()));

    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace matchwork::test
