#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "ui/documents/recovery_folder.h"

#include <QTemporaryDir>
#include <QTest>

using namespace matchwork::test;
using namespace matchwork::ui;

class RecoveryFolderTest : public QObject {
    Q_OBJECT

private slots:
    void onlyALockThatIsStillHeldKeepsItsFiles() {
        const QTemporaryDir temporary;
        const QDir folder(temporary.path());
        QString lockPath;
        QByteArray lockText;
        {
            const RecoveryFolder first(folder.path());
            QVERIFY(!(RecoveryFile{.path = first.newPath(), .id = "table"}.write({})));
            lockPath = folder.entryInfoList({"*.lock"}).value(0).filePath();
            lockText = contentOf(lockPath);
            QCOMPARE(RecoveryFolder(folder.path()).adopt().size(), 0);
        }
        // As after a crash, when the next start gets the same process id.
        QVERIFY(createFile(lockPath, lockText));
        QCOMPARE(RecoveryFolder(folder.path()).adopt().size(), 1);
    }
};

MATCHWORK_SUITE(RecoveryFolderTest)
#include "recovery_folder_test.moc"
