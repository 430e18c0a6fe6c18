#pragma once

#include "core/campaign/backup.hpp"

#include <QByteArray>
#include <QDateTime>
#include <QString>

#include <string>

// Every way in which a campaign's file is written. Each takes the file's lock, leaves the file
// whole and new or as it was, and throws Refusal. What it returns is a warning, or nothing: a
// routine backup that fails does not undo the save. Each waits for a busy file, and reads it
// again before every try, since whoever holds it may be changing it.
namespace thorns::storage {

/// Throws FileChanged unless the file still holds `was`. If the change `discards` anything, there
/// is no save without a backup of `was`.
[[nodiscard]] std::string saveChange(const QString& path, const QByteArray& was,
                                     const QByteArray& now, bool discards);

/// It changes when the file does.
struct FileStamp {
    qint64 size = 0;
    QDateTime modified;
    QDateTime metadataChanged;
    bool operator==(const FileStamp&) const = default;
};
[[nodiscard]] FileStamp stampOf(const QString& path);

/// What a program that keeps the file open need not read again.
struct Saved {
    FileStamp stamp;
    /// The path of the backup that has the same bytes.
    std::string backup{};
    std::string warning{};
};
[[nodiscard]] Saved saveChangeWithoutWaiting(const QString& path, const QByteArray& was,
                                             const QByteArray& now, bool discards,
                                             const std::string& backupOfWas = {});

/// Refuses to overwrite anything.
[[nodiscard]] std::string saveNew(const QString& path, const QByteArray& bytes);
void refuseToOverwrite(const QString& path);

/// Whatever the file held becomes a backup first. A NewerFile is left alone.
[[nodiscard]] std::string saveOver(const QString& path, const QByteArray& bytes);

/// A backup of a campaign that is about to leave memory, and that its file does not hold.
void saveAside(const QString& path, const QByteArray& bytes, Backup::Reason reason);

/// For posts, pictures, years and scenarios. Refuses to overwrite a campaign.
void saveExport(const QString& path, const QByteArray& bytes);
/// Refuses what saveExport would refuse, for work that cannot be taken back when its export fails.
void checkExport(const QString& path);

} // namespace thorns::storage
