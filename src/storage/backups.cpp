#include "storage/backups.hpp"

#include "storage/access.hpp"
#include "storage/campaign_file.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/writing.hpp"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace thorns::storage {
namespace {

constexpr std::array reasonWords{"saved", "before discarding", "replaced", "unsaved", "damaged"};

QDateTime qtTime(const Backup& backup) {
    return QDateTime::fromSecsSinceEpoch(backup.time.time_since_epoch().count());
}

/// They go by number, since a clock can be wrong: "00012 2027-01-31 17.05.09Z saved.json".
std::multimap<qint64, Backup, std::greater<>> numberedBackups(const QString& folder) {
    static const QRegularExpression pattern(QStringLiteral(
        R"(^(\d{1,12}) (\d{4})-(\d\d)-(\d\d) (\d\d)\.(\d\d)\.(\d\d)Z ([a-z ]+)\.json$)"));
    std::multimap<qint64, Backup, std::greater<>> found;
    // A link could lead anywhere, and may have come from a stranger with the campaign.
    if (QFileInfo(folder).isSymLink() || QFileInfo(folder).isJunction()) {
        return found;
    }
    const QDir directory(folder);
    for (const QString& name :
         directory.entryList(QDir::Files | QDir::NoSymLinks, QDir::Unsorted)) {
        const QRegularExpressionMatch parts = pattern.match(name);
        const auto word = std::ranges::find(reasonWords, parts.captured(8).toStdString());
        if (word == reasonWords.end()) {
            continue;
        }
        const auto part = [&](int index) { return parts.capturedView(index).toInt(); };
        const qint64 days = QDate(1970, 1, 1).daysTo(QDate(part(2), part(3), part(4)));
        using namespace std::chrono;
        found.emplace(
            parts.capturedView(1).toLongLong(),
            Backup{directory.filePath(name).toStdString(),
                   sys_seconds(hours(days * 24 + part(5)) + minutes(part(6)) + seconds(part(7))),
                   static_cast<Backup::Reason>(word - reasonWords.begin())});
    }
    return found;
}

void removeOutdated(std::vector<Backup>& newestFirst) {
    std::map<Backup::Reason, int> seen;
    std::set<std::chrono::sys_days> days;
    std::vector<Backup> left;
    for (Backup& backup : newestFirst) {
        const int newer = seen[backup.reason]++;
        bool kept = backup.reason == Backup::Reason::Damaged || newer < othersKept;
        if (backup.reason == Backup::Reason::Saved) {
            const bool lastOfItsDay = days.insert(floor<std::chrono::days>(backup.time)).second;
            kept = newer < latestSavesKept || (lastOfItsDay && days.size() <= daysKept);
        }
        if (kept) {
            left.push_back(std::move(backup));
        } else {
            QFile::remove(QString::fromStdString(backup.path));
        }
    }
    newestFirst = std::move(left);
}

ReadBackup readBackupUntil(const Backup& backup, std::chrono::steady_clock::time_point until) {
    const auto read = [&] { return readWithoutWaiting(QString::fromStdString(backup.path)); };
    try {
        Loaded loaded = parseFile(retryWhileBusy(read, until), Seed{});
        if (loaded.kind == FileKind::Campaign) {
            return {backup, std::move(loaded.campaign)};
        }
        return {backup, std::nullopt};
    } catch (const FileBusy& busy) {
        return {backup, std::nullopt, busy.what()};
    } catch (const Refusal&) {
        return {backup, std::nullopt};
    }
}

} // namespace

QString backupFolder(const QString& campaignPath) {
    return realPath(campaignPath) + QStringLiteral(".backups");
}

Backups::Backups(QString campaignPath) : campaignPath_(std::move(campaignPath)) {
    for (auto& [number, backup] : numberedBackups(backupFolder(campaignPath_))) {
        lastNumber_ = std::max(lastNumber_, number);
        newestFirst_.push_back(std::move(backup));
    }
}

std::vector<Backup> backupsOf(const QString& campaignPath) {
    return Backups(campaignPath).newestFirst();
}

void Backups::add(const QByteArray& bytes, Backup::Reason reason, const QDateTime& now) {
    const QString folder = backupFolder(campaignPath_);
    QDir().mkdir(folder);
    if (const QFileInfo info(folder); !info.isDir() || info.isSymLink() || info.isJunction()) {
        throw Refusal("No backup can be kept, since " + shownPath(folder) +
                      (info.exists() || info.isSymLink() ? " is not an ordinary folder."
                                                         : " cannot be made."));
    }
    // Each time, so that older backups are closed to others when the campaign is.
    takeAccessOf(campaignPath_, folder);
    const QString path = QDir(folder).filePath(
        QStringLiteral("%1 %2Z %3.json")
            .arg(++lastNumber_, 5, 10, QChar(u'0'))
            .arg(now.toUTC().toString(u"yyyy-MM-dd HH.mm.ss"),
                 QLatin1String(reasonWords[static_cast<std::size_t>(reason)])));
    // Whatever has this name is no backup, and writing would follow a link.
    QFile::remove(path);
    try {
        // The backup of a save only repeats the file, which is on the disk already.
        (reason == Backup::Reason::Saved ? writeSpareCopyOf : writeCopyOf)(campaignPath_, path,
                                                                           bytes);
    } catch (const FileBusy& busy) {
        throw FileBusy(std::string("No backup can be kept. ") + busy.what());
    } catch (const Refusal& refusal) {
        throw Refusal(std::string("No backup can be kept. ") + refusal.what());
    }
    const std::chrono::sys_seconds time{std::chrono::seconds(now.toSecsSinceEpoch())};
    newestFirst_.insert(newestFirst_.begin(), {path.toStdString(), time, reason});
    removeOutdated(newestFirst_);
}

ReadBackup readBackup(const Backup& backup) {
    return readBackupUntil(backup, endOfBusyFileWait());
}

std::vector<ReadBackup> readBackups(const QString& campaignPath) {
    const auto until = endOfBusyFileWait();
    std::vector<ReadBackup> read;
    for (const Backup& backup : backupsOf(campaignPath)) {
        read.push_back(readBackupUntil(backup, until));
    }
    return read;
}

std::optional<ReadBackup> newestGoodBackup(const QString& campaignPath) {
    for (const Backup& backup : backupsOf(campaignPath)) {
        if (backup.reason != Backup::Reason::Unsaved && backup.reason != Backup::Reason::Damaged) {
            ReadBackup read = readBackup(backup);
            if (read.whyUnread) {
                throw FileBusy(*read.whyUnread);
            }
            if (read.campaign) {
                return read;
            }
        }
    }
    return std::nullopt;
}

std::optional<ReadBackup> Backups::aheadOf(const QByteArray& bytes) const {
    const std::vector<Backup>& backups = newestFirst_;
    // Any other kind of backup was made after the last save, by a program that saw the change.
    if (backups.empty() || backups.front().reason != Backup::Reason::Saved) {
        return std::nullopt;
    }
    try {
        if (readBytes(QString::fromStdString(backups.front().path)) == bytes) {
            return std::nullopt;
        }
        ReadBackup last = readBackup(backups.front());
        const Loaded file = parseFile(bytes, Seed{});
        // Last, since another writer may have saved both file and backup after `bytes` were read.
        const bool isAhead = last.campaign && file.notice.empty() &&
                             !file.campaign.keepsAllOf(*last.campaign) &&
                             readBytes(campaignPath_) == bytes;
        return isAhead ? std::optional(std::move(last)) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

std::string timeOf(const Backup& backup) {
    return qtTime(backup).toString(u"yyyy-MM-dd HH:mm:ss").toStdString();
}

} // namespace thorns::storage
