#include "app/file_store.hpp"

#include "storage/backups.hpp"
#include "storage/campaign_file.hpp"
#include "storage/saving.hpp"
#include "storage/text_file.hpp"

namespace thorns {

QByteArray FileStore::read(const QString& path) const {
    return storage::readBytes(path);
}

QByteArray FileStore::readWithoutWaiting(const QString& path) const {
    return storage::readWithoutWaiting(path);
}

Store::Text FileStore::readText(const QString& path) const {
    const QByteArray bytes = read(path);
    return storage::inFile(path, [&] {
        return Text{storage::decodeText(bytes), storage::encodingWarning(bytes)};
    });
}

void FileStore::saveCopy(const QString& path, const QByteArray& bytes) const {
    storage::writeAtomically(path, bytes);
}

void FileStore::saveExport(const QString& path, const QByteArray& bytes) const {
    storage::saveExport(path, bytes);
}

std::string FileStore::saveChangeWithoutWaiting(const QString& path, const QByteArray& was,
                                                const QByteArray& now, bool discards) const {
    return storage::saveChangeWithoutWaiting(path, was, now, discards);
}

std::string FileStore::saveOver(const QString& path, const QByteArray& bytes) const {
    return storage::saveOver(path, bytes);
}

void FileStore::saveAside(const QString& path, const QByteArray& bytes,
                          Backup::Reason reason) const {
    storage::saveAside(path, bytes, reason);
}

QString FileStore::backupFolder(const QString& path) const {
    return storage::backupFolder(path);
}

std::vector<ReadBackup> FileStore::backups(const QString& path) const {
    return storage::readBackups(path);
}

std::optional<ReadBackup> FileStore::newestGoodBackup(const QString& path) const {
    return storage::newestGoodBackup(path);
}

std::optional<ReadBackup> FileStore::backupAhead(const QString& path,
                                                 const QByteArray& bytes) const {
    return storage::backupAheadOf(path, bytes);
}

Store::Parsed FileStore::parse(const QString& path, const QByteArray& bytes) const {
    storage::Loaded loaded =
        storage::inFile(path, [&] { return storage::parseFile(bytes, storage::freshSeed()); });
    return {std::move(loaded.campaign), loaded.kind == storage::FileKind::Campaign,
            std::move(loaded.notice), storage::encodingWarning(bytes)};
}

QByteArray FileStore::campaignFile(const Campaign& campaign) const {
    return storage::campaignFile(campaign);
}

QByteArray FileStore::savedYearFile(const Campaign& campaign, int year) const {
    return storage::savedYearFile(campaign, year);
}

Assets FileStore::assets() const {
    return storage::bundledAsset;
}

Campaign FileStore::standard(const RuleSet& rules) const {
    return storage::standardCampaign(rules, storage::freshSeed());
}

Campaign FileStore::example(const RuleSet& rules) const {
    return storage::exampleCampaign(rules);
}

} // namespace thorns
