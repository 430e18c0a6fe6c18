#pragma once

#include "core/campaign/backup.hpp"

#include <QByteArray>
#include <QDateTime>
#include <QString>

#include <vector>

// A campaign's backups are plain copies, in a folder beside its file. Whoever adds one holds the
// file's lock.
namespace thorns::storage {

inline constexpr int latestSavesKept = 10;
/// The last save of each of so many days of play.
inline constexpr int daysKept = 20;
/// For each other reason. Damaged files are never removed.
inline constexpr int othersKept = 20;

[[nodiscard]] QString backupFolder(const QString& campaignPath);

/// A campaign's backups, listed once for all that a save does with them.
class Backups {
public:
    explicit Backups(QString campaignPath);

    [[nodiscard]] const std::vector<Backup>& newestFirst() const { return newestFirst_; }
    /// Also removes those that have had their time. Throws Refusal.
    void add(const QByteArray& bytes, Backup::Reason reason,
             const QDateTime& now = QDateTime::currentDateTimeUtc());
    /// The backup of the last save, if it has steps that the file's `bytes` lack. Then something
    /// other than this program has put an older copy in the file's place.
    [[nodiscard]] std::optional<ReadBackup> aheadOf(const QByteArray& bytes) const;

private:
    QString campaignPath_;
    std::vector<Backup> newestFirst_;
    qint64 lastNumber_ = 0;
};

/// The newest first.
[[nodiscard]] std::vector<Backup> backupsOf(const QString& campaignPath);

[[nodiscard]] ReadBackup readBackup(const Backup& backup);
/// The newest first. However many are busy, they are waited for only once.
[[nodiscard]] std::vector<ReadBackup> readBackups(const QString& campaignPath);

/// The latest one that opens, of those that the file has really held. Throws FileBusy rather than
/// pass over one that could not be read.
[[nodiscard]] std::optional<ReadBackup> newestGoodBackup(const QString& campaignPath);

/// "2027-01-31 18:05:09", in local time.
[[nodiscard]] std::string timeOf(const Backup& backup);

} // namespace thorns::storage
