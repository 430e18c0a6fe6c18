#include "app/file_store.hpp"

#include "core/text/strings.hpp"
#include "storage/backups.hpp"
#include "storage/campaign_file.hpp"
#include "storage/clock.hpp"
#include "storage/mail/exchange.hpp"
#include "storage/saving.hpp"
#include "storage/scenario_warnings.hpp"
#include "storage/text_file.hpp"

namespace thorns {
namespace {

std::string readText(const QString& path) {
    using namespace storage;
    const QByteArray bytes = readBytes(path);
    return inFile(path, [&] { return decodeText(bytes); });
}

Store::Parsed parse(const QString& path, const QByteArray& bytes) {
    using namespace storage;
    Loaded loaded = inFile(path, [&] { return parseFile(bytes, freshSeed()); });
    const std::vector<std::string> warnings = scenarioWarnings(loaded.campaign, loaded.kind);
    return {std::move(loaded.campaign), loaded.kind == FileKind::Campaign, std::move(loaded.notice),
            joined(warnings, "\n")};
}

} // namespace

Store fileStore() {
    using namespace storage;
    return {.read = readBytes,
            .readWithoutWaiting = readWithoutWaiting,
            .readText = readText,
            .parse = parse,
            .saveCopy = writeCopyOf,
            .saveExport = saveExport,
            .saveChangeWithoutWaiting = saveChangeWithoutWaiting,
            .saveOver = saveOver,
            .saveAside = saveAside,
            .backupFolder = backupFolder,
            .backups = readBackups,
            .newestGoodBackup = newestGoodBackup,
            .backupAhead = backupAheadOf,
            .campaignFile = campaignFile,
            .savedYearFile = savedYearFile,
            .tellTime = tellTime,
            .assets = bundledAsset,
            .standard = [](const RuleSet& rules) { return standardCampaign(rules, freshSeed()); },
            .example = exampleCampaign,
            .sendMoves = sendMoves,
            .messageAgain = messageAgain,
            .withMovesReceived = withMovesReceived};
}

} // namespace thorns
