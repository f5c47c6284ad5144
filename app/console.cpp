#include "app/console.h"

#include <QCoreApplication>

#include <cerrno>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace matchwork::app {
namespace {

bool errorsGoToTerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

void print(const QString& text) {
    print(text.toUtf8());
}

void print(const QByteArray& bytes) {
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
}

void printLine(const QString& text) {
    print(text + u'\n');
}

void note(const QString& text) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(text));
}

ExitCode refuse(const ui::Problem& problem) {
    note(QCoreApplication::translate("Console", "Error: %1").arg(problem.message));
    return Refused;
}

ExitCode finish(ExitCode code) {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        const QString cause = qt_error_string(errno);
        return refuse(
            {QCoreApplication::translate("Console", "The output could not be written: %1.")
                 .arg(cause)});
    }
    return code;
}

void showProgress(const QString& text) {
    if (errorsGoToTerminal()) {
        std::fprintf(stderr, "\r%-60s\r", qUtf8Printable(text));
    }
}

} // namespace matchwork::app
