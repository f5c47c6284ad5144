#include "ui/documents/recovery_folder.h"

#include "ui/documents/version_1_session.h"

#include <QJsonDocument>
#include <QSettings>
#include <QUrl>
#include <QUuid>

#include <algorithm>

namespace matchwork::ui {
namespace {

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

/// Takes the lock unless a running process has it. One that cannot be made at all, as on a full
/// disk, is no other window's either.
bool take(QLockFile& lock) {
    lock.setStaleLockTime(0); // Only the end of its process frees a lock.
    // Process ids are reused, so a crashed window's lock can look alive. Trying to remove it is
    // safe, because that fails while a running window holds it.
    return lock.tryLock() || lock.error() != QLockFile::LockFailedError ||
           (lock.removeStaleLockFile() && lock.tryLock());
}

QSettings bookmarksIn(const QString& folder) {
    return {QDir(folder).filePath("bookmarks.ini"), QSettings::IniFormat};
}

} // namespace

RecoveryFolder::RecoveryFolder(const QString& path)
    : folder_(path), window_(uniqueName()), lock_(folder_.filePath(window_ + ".lock")) {
    folder_.mkpath(".");
    take(lock_);
    writer_.setMaxThreadCount(1);
}

QString RecoveryFolder::newPath() const {
    return folder_.filePath(window_ + u'.' + uniqueName() + ".recovery");
}

QList<RecoveryFile> RecoveryFolder::adopt() {
    convertSessions();
    QList<RecoveryFile> files;
    for (const QFileInfo& info : folder_.entryInfoList({"*.recovery", "*.lock"}, QDir::Files)) {
        // Giving up a lock removes its file, so this also clears away those of crashed windows.
        QLockFile owner(folder_.filePath(info.baseName() + ".lock"));
        if (info.baseName() != window_ && !take(owner)) {
            continue;
        }
        const QString path = newPath();
        if (info.suffix() == u"recovery" && QFile::rename(info.filePath(), path)) {
            if (const std::optional<RecoveryFile> file = RecoveryFile::at(path)) {
                files.append(*file);
            }
        }
    }
    std::ranges::stable_sort(files, std::greater{}, &RecoveryFile::time);
    return files;
}

void RecoveryFolder::convertSessions() {
    for (const QFileInfo& info :
         folder_.entryInfoList({"session-*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QLockFile owner(info.filePath() + ".lock");
        QFile file(info.filePath());
        if (!take(owner) || !file.open(QIODevice::ReadOnly)) {
            continue;
        }
        Version1Session session(QJsonDocument::fromJson(file.readAll()).object());
        QStringList written;
        for (auto& [facts, body] : session.documents) {
            facts.path = newPath();
            facts.time = info.lastModified().toMSecsSinceEpoch();
            if (!facts.write(body)) {
                written.append(facts.path);
            }
        }
        if (written.size() == session.documents.size()) {
            writeBookmarks(session.bookmarks);
            finishWriting();
            file.remove();
        } else {
            // The next start tries again, and must not find some of the documents twice.
            std::ranges::for_each(written, [](const QString& path) { QFile::remove(path); });
        }
    }
}

void RecoveryFolder::write(const RecoveryFile& file, const AnyDocument::Packer& body) {
    writer_.start([this, file, body] {
        if (const Failure failure = file.write(body ? std::optional(body()) : std::nullopt)) {
            emit failed(failure->message);
        }
    });
}

void RecoveryFolder::remove(const QString& path) {
    writer_.start([path] { QFile::remove(path); });
}

// A key can hold a path, whose slashes QSettings would take for groups.
QVariantMap RecoveryFolder::readBookmarks() const {
    const QSettings settings = bookmarksIn(folder_.path());
    QVariantMap bookmarks;
    for (const QString& key : settings.allKeys()) {
        bookmarks.insert(QUrl::fromPercentEncoding(key.toLatin1()), settings.value(key));
    }
    return bookmarks;
}

void RecoveryFolder::writeBookmarks(const QVariantMap& bookmarks) {
    writer_.start([folder = folder_.path(), bookmarks] {
        QSettings settings = bookmarksIn(folder);
        for (const auto& [name, value] : bookmarks.asKeyValueRange()) {
            const QString key = QString::fromLatin1(QUrl::toPercentEncoding(name));
            value.isValid() ? settings.setValue(key, value) : settings.remove(key);
        }
    });
}

} // namespace matchwork::ui
