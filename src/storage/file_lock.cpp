#include "storage/file_lock.hpp"

#include "storage/writing.hpp"

#include <QElapsedTimer>

#include <QFileInfo>
#include <QThread>

namespace thorns::storage {
namespace {

// A lock that a kill left empty, or that a synced folder brought from another computer, can only
// be told by its age. The system keeps anyone from removing one whose holder is alive.
constexpr int staleAfterMilliseconds = 300;
constexpr qint64 clearingTakesMilliseconds = 600;
constexpr qint64 patienceMilliseconds = 8000;

} // namespace

FileLock::FileLock(const QString& path) : lock_(path + QStringLiteral(".lock")) {
    const QString lockPath = path + QStringLiteral(".lock");
    const QString clearingPath = lockPath + QStringLiteral(".rmlock");
    // No lock is a link, and Qt would read whatever it leads to.
    for (const QString& name : {lockPath, clearingPath}) {
        if (QFileInfo(name).isSymLink()) {
            QFile::remove(name);
        }
    }
    lock_.setStaleLockTime(staleAfterMilliseconds);
    QElapsedTimer waited;
    waited.start();
    while (!lock_.tryLock()) {
        if (lock_.error() != QLockFile::LockFailedError) {
            refuseToSave(path, whyNotWritable(lockPath));
        }
        if (waited.hasExpired(patienceMilliseconds)) {
            refuseToSave(path, "another program is saving it, and has not finished");
        }
        // Qt takes a second lock to clear a stale one, and a kill can leave that behind as well.
        if (waited.hasExpired(clearingTakesMilliseconds)) {
            QLockFile(clearingPath).removeStaleLockFile();
        }
        QThread::msleep(5);
    }
}

} // namespace thorns::storage
