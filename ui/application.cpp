#include "ui/application.h"

#include "ui/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QLocale>

#include <clocale>
#include <csignal>

#ifdef __MINGW32__
#include <qt_windows.h>

/// When a thread ends, MinGW frees its thread_local variables and runs their destructors in the
/// order in which it first met these two jobs. So a destructor is registered before anything else,
/// with the function that Qt uses. The linker might choose another of that name.
[[gnu::constructor(101)]] static void destroyThreadLocalsBeforeFreeingThem() {
    using Register = int (*)(void (*)(void*), void*, void*);
    if (const auto found =
            GetProcAddress(GetModuleHandleA("libstdc++-6.dll"), "__cxa_thread_atexit")) {
        reinterpret_cast<Register>(reinterpret_cast<void*>(found))([](void*) {}, nullptr, nullptr);
    }
}
#endif

namespace matchwork::ui {
namespace {

/// A package that brings its own libraries also brings their data, and the fonts that the layouts
/// are made for.
void usePackagedFiles() {
    const QDir data(QLibraryInfo::path(QLibraryInfo::DataPath));
    const QDir fonts(qEnvironmentVariable("MATCHWORK_FONTS", data.filePath("fonts")));
    for (const QFileInfo& font : fonts.entryInfoList({"*.ttf"})) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
    if (data.exists("magic.mgc")) {
        qputenv("MAGIC", QFile::encodeName(data.filePath("magic.mgc")));
    }
}

} // namespace

void setUpApplication() {
#ifdef SIGXFSZ
    // A file that outgrows its limit is then a failed write with a message, not a crash.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    // libxlsxwriter prints numbers with the C library, and a decimal comma would spoil a workbook.
    std::setlocale(LC_NUMERIC, "C");
    // Turns off the painter's thread pool; paint_thread.h says why. Older versions of Qt ignore it.
    qputenv("QT_NO_GUI_THREADPOOL", "1");
    QCoreApplication::setOrganizationName(QStringLiteral("Matchwork"));
    QCoreApplication::setApplicationName(QStringLiteral("Matchwork"));
    QCoreApplication::setApplicationVersion(QStringLiteral(MATCHWORK_VERSION));

    // Later versions of Qt do not group digits in the C locale, and long numbers need it.
    if (QLocale locale; locale.language() == QLocale::C) {
        locale.setNumberOptions(QLocale::DefaultNumberOptions);
        QLocale::setDefault(locale);
    }
    setLanguage(QStringLiteral("en"));
    usePackagedFiles();
}

void useOffscreenPlatform() {
    // Windows and macOS always have a display, and their offscreen platform finds no fonts.
#if defined(Q_OS_MACOS)
    // There, this keeps the program out of the Dock.
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
#elif !defined(Q_OS_WIN)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plugin would try to reach the display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
}

} // namespace matchwork::ui
