#include "app/file_store.hpp"

#include "storage/campaign_file.hpp"
#include "storage/text_file.hpp"

namespace thorns {

QByteArray FileStore::read(const QString& path) const {
    return storage::readBytes(path);
}

std::string FileStore::readText(const QString& path) const {
    const QByteArray bytes = read(path);
    return storage::inFile(path, [&] { return storage::decodeText(bytes); });
}

void FileStore::write(const QString& path, const QByteArray& bytes) const {
    storage::writeAtomically(path, bytes);
}

Store::Parsed FileStore::parse(const QString& path, const QByteArray& bytes) const {
    storage::Loaded loaded =
        storage::inFile(path, [&] { return storage::parseFile(bytes, storage::freshSeed()); });
    return {std::move(loaded.campaign), loaded.kind == storage::FileKind::Campaign};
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
