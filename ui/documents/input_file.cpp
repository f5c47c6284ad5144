#include "ui/documents/input_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace matchwork::ui {
namespace {

struct InputFile {
    Q_DECLARE_TR_FUNCTIONS(InputFile)
};

bool openStandardInput(QFile& file) {
    // By its number, since on Windows Qt takes the end of a FILE* for an error.
    constexpr int standardInput = 0;
#ifdef Q_OS_WIN
    // Text mode would damage UTF-16.
    _setmode(standardInput, _O_BINARY);
#endif
    return file.open(standardInput, QIODevice::ReadOnly);
}

Problem unreadable(const QFile& file) {
    const QString path = file.fileName().isEmpty() ? QStringLiteral("-") : file.fileName();
    return {InputFile::tr("The file “%1” cannot be read (%2).")
                .arg(QDir::toNativeSeparators(path), file.errorString())};
}

} // namespace

Failure openInput(QFile& file, const QString& path) {
    if (path == u"-") {
        return openStandardInput(file) ? Failure() : unreadable(file);
    }
    const QString shown = QDir::toNativeSeparators(path);
    if (!QFileInfo::exists(path)) {
        return Problem{InputFile::tr("The file “%1” does not exist.").arg(shown)};
    }
    if (QFileInfo(path).isDir()) {
        return Problem{InputFile::tr("“%1” is a folder. Choose a file.").arg(shown)};
    }
    file.setFileName(path);
    return file.open(QIODevice::ReadOnly) ? Failure() : unreadable(file);
}

Checked<QByteArray> readUpTo(QIODevice& device, qsizetype most) {
    QByteArray bytes;
    while (bytes.size() < most) {
        const QByteArray more = device.read(most - bytes.size());
        if (more.isEmpty()) {
            break;
        }
        bytes += more;
    }
    const auto* file = qobject_cast<const QFile*>(&device);
    if (file != nullptr && file->error() != QFile::NoError) {
        return unreadable(*file);
    }
    return bytes;
}

} // namespace matchwork::ui
