#include "storage/discord/channel_record.hpp"

#include "core/json/scenario_reading.hpp"
#include "storage/paths.hpp"
#include "storage/reading.hpp"
#include "storage/writing.hpp"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace thorns::storage {
namespace {

Json allChannels(const QString& path) {
    if (QFileInfo(path).isSymLink()) {
        throw Refusal(shownPath(path) + " is a link, and is not followed. Delete it.");
    }
    if (!QFileInfo::exists(path)) {
        return Json::object();
    }
    const std::string text = readText(path);
    return inFile(path, [&] { return parseJson(text); });
}

std::set<std::string> digestsIn(const JsonReader& channel, std::string_view key) {
    std::set<std::string> digests;
    for (const JsonReader& digest : channel.itemsOf(key)) {
        digests.insert(digest.text());
    }
    return digests;
}

} // namespace

QString channelRecordPath(const QString& campaignPath) {
    return realPath(campaignPath) + QStringLiteral(".discord");
}

ChannelRecord readChannelRecord(const QString& campaignPath, const Webhook& webhook) {
    const QString path = channelRecordPath(campaignPath);
    const Json all = allChannels(path);
    return inFile(path, [&]() -> ChannelRecord {
        const std::optional<JsonReader> channel = JsonReader(all).find(webhook.fingerprint());
        if (!channel) {
            return {};
        }
        ChannelRecord record{{},
                             digestsIn(*channel, "told"),
                             digestsIn(*channel, "parts_sent"),
                             readFlag(*channel, "gone")};
        for (const JsonReader& message : channel->itemsOf("standing")) {
            // As a number, since it goes into an address.
            record.standing.push_back(
                {std::to_string(message["id"].unsignedInteger()), message["digest"].text()});
        }
        return record;
    });
}

void saveChannelRecord(const QString& campaignPath, const Webhook& webhook,
                       const ChannelRecord& record) {
    const QString path = channelRecordPath(campaignPath);
    Json standing = Json::array();
    for (const ChannelRecord::Message& message : record.standing) {
        standing.push_back({{"id", message.id}, {"digest", message.digest}});
    }
    Json all = allChannels(path);
    all[webhook.fingerprint()] = {{"standing", standing},
                                  {"told", record.told},
                                  {"parts_sent", record.partsSent},
                                  {"gone", record.isGone}};
    writeCopyOf(campaignPath, path, QByteArray::fromStdString(all.dump()));
}

} // namespace thorns::storage
