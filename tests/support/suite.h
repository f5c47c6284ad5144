#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace matchwork::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// Runs the suite that the first argument names, or every suite if there is no argument. Further
/// arguments go to Qt Test.
int runSuites(QStringList arguments);

} // namespace matchwork::test

/// Makes a Qt Test class runnable under the name of its source file.
#define MATCHWORK_SUITE(Suite)                                                                     \
    [[maybe_unused]] static const bool registered = matchwork::test::registerSuite(                \
        __FILE__, [] { return std::unique_ptr<QObject>(new (Suite)); });
