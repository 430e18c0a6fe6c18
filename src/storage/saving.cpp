#include "storage/saving.hpp"

#include "storage/backups.hpp"
#include "storage/campaign_file.hpp"
#include "storage/file_lock.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/writing.hpp"

#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_WIN
#include <cerrno>
#include <cstdio>
#include <share.h>
#endif

namespace thorns::storage {
namespace {

/// Reads a file that is about to be replaced. A program that has it open for writing could change
/// and close it between this reading and our rename, so on Windows that counts as busy.
QByteArray readBeforeReplacing(const QString& path) {
#ifdef Q_OS_WIN
    FILE* alone = _wfsopen(path.toStdWString().c_str(), L"rb", _SH_DENYWR);
    if (alone != nullptr) {
        std::fclose(alone);
    } else if (errno == EACCES) {
        (void)readWithoutWaiting(path); // which names the cause, if it cannot be read at all
        throw FileBusy(shownPath(path) + ": the file is busy, and cannot be saved. Another "
                                         "program, such as OneDrive, has it open for writing.");
    }
#endif
    return readWithoutWaiting(path);
}

/// A save that is tried again and again must not roll the other backups away.
void addOnce(Backups& backups, const QByteArray& bytes, Backup::Reason reason) {
    const std::vector<Backup>& all = backups.newestFirst();
    if (all.empty() || all.front().reason != reason ||
        readBytes(QString::fromStdString(all.front().path)) != bytes) {
        backups.add(bytes, reason);
    }
}

Saved writeWithBackup(const QString& path, Backups& backups, const QByteArray& bytes) {
    writeWithoutWaiting(path, bytes);
    Saved saved{.stamp = stampOf(path)};
    try {
        backups.add(bytes, Backup::Reason::Saved);
        saved.backup = backups.newestFirst().front().path;
    } catch (const Refusal& refusal) {
        saved.warning = refusal.what();
    }
    return saved;
}

/// A campaign of the same name may have been here before, and its last backup must not roll away.
std::string writeFirst(const QString& path, const QByteArray& bytes) {
    Backups backups(path);
    if (const std::optional<ReadBackup> last = newestGoodBackup(path)) {
        if (const QByteArray earlier = readBytes(QString::fromStdString(last->backup.path));
            earlier != bytes) {
            addOnce(backups, earlier, Backup::Reason::Replaced);
        }
    }
    return writeWithBackup(path, backups, bytes).warning;
}

/// Ordinary backups roll away, and the last may be all that is left of steps that the file lacks.
void preserveStepsMissingFrom(const QByteArray& was, Backups& backups) {
    if (const std::optional<ReadBackup> ahead = backups.aheadOf(was)) {
        backups.add(readBytes(QString::fromStdString(ahead->backup.path)),
                    Backup::Reason::Replaced);
    }
}

Backup::Reason reasonToKeep(const QString& path, const QByteArray& bytes) {
    try {
        (void)inFile(path, [&] { return parseFile(bytes, Seed{}); });
        return Backup::Reason::Replaced;
    } catch (const NewerFile&) {
        throw;
    } catch (const Refusal&) {
        return Backup::Reason::Damaged;
    }
}

/// A damaged campaign counts, and so does one from a later version.
bool holdsCampaign(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile() || info.size() > qint64{limits::fileBytes}) {
        return false;
    }
    if (QFileInfo(backupFolder(path)).isDir()) {
        return true;
    }
    // Without its zeros, UTF-16 reads like any other encoding.
    return readWithoutWaiting(path).replace('\0', "").toLower().contains("\"thorns-campaign\"");
}

void refuseToExportOver(const QString& path) {
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        refuseToSave(path, "it is a folder or a device, not a file");
    }
    if (holdsCampaign(path)) {
        throw Refusal(shownPath(path) +
                      " holds a campaign, and is left as it is. Choose another name.");
    }
}

} // namespace

std::string saveChange(const QString& path, const QByteArray& was, const QByteArray& now,
                       bool discards) {
    return retryWhileBusy([&] { return saveChangeWithoutWaiting(path, was, now, discards); })
        .warning;
}

FileStamp stampOf(const QString& path) {
    const QFileInfo info(path);
    return {info.size(), info.lastModified(), info.metadataChangeTime()};
}

Saved saveChangeWithoutWaiting(const QString& path, const QByteArray& was, const QByteArray& now,
                               bool discards, const std::string& backupOfWas) {
    const FileLock lock(realPath(path));
    // A stamp would not do here, since some drives keep their times only to two seconds.
    if (!QFileInfo::exists(path) || readBeforeReplacing(path) != was) {
        throw FileChanged(shownPath(path) +
                          " was changed by another program, and is left as it is.");
    }
    Backups backups(path);
    if (!backups.newestFirst().empty() && backups.newestFirst().front().path != backupOfWas) {
        preserveStepsMissingFrom(was, backups);
    }
    if (discards) {
        addOnce(backups, was, Backup::Reason::BeforeDiscarding);
    }
    return writeWithBackup(path, backups, now);
}

void refuseToOverwrite(const QString& path) {
    if (const QFileInfo info(path); info.exists() || info.isSymLink()) {
        throw Refusal(shownPath(path) + " already exists, and is left as it is.");
    }
}

std::string saveNew(const QString& path, const QByteArray& bytes) {
    return retryWhileBusy([&] {
        const FileLock lock(realPath(path));
        refuseToOverwrite(path);
        return writeFirst(path, bytes);
    });
}

std::string saveOver(const QString& path, const QByteArray& bytes) {
    return retryWhileBusy([&] {
        const FileLock lock(realPath(path));
        if (!QFileInfo::exists(path)) {
            return writeFirst(path, bytes);
        }
        Backups backups(path);
        if (const QByteArray was = readBeforeReplacing(path); was != bytes) {
            addOnce(backups, was, reasonToKeep(path, was));
        }
        return writeWithBackup(path, backups, bytes).warning;
    });
}

void saveAside(const QString& path, const QByteArray& bytes, Backup::Reason reason) {
    const FileLock lock(realPath(path));
    Backups(path).add(bytes, reason);
}

void saveExport(const QString& path, const QByteArray& bytes) {
    retryWhileBusy([&] {
        refuseToExportOver(path);
        writeWithoutWaiting(path, bytes);
    });
}

void checkExport(const QString& path) {
    retryWhileBusy([&] { refuseToExportOver(path); });
    if (!QSaveFile(path).open(QIODevice::WriteOnly)) {
        refuseToSave(path, whyNotWritable(path));
    }
}

} // namespace thorns::storage
