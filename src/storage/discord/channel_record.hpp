#pragma once

#include "storage/discord/webhook.hpp"

#include <set>
#include <vector>

namespace thorns::storage {

/// What one Discord channel has been sent of a campaign. It lies beside the campaign's file and
/// not in it, so that neither Undo nor a restored backup can forget a post.
struct ChannelRecord {
    struct Message {
        std::string id;
        std::string digest;
    };

    /// The parts of the standings and the log, which are edited in place.
    std::vector<Message> standing;
    /// For each step that has been told of, the digest of all steps up to it.
    std::set<std::string> told;
    /// The digests of those parts of the next news that are there already.
    std::set<std::string> partsSent;
    /// Discord has said that the webhook no longer exists.
    bool isGone = false;
};

[[nodiscard]] QString channelRecordPath(const QString& campaignPath);
/// Both throw Refusal.
[[nodiscard]] ChannelRecord readChannelRecord(const QString& campaignPath, const Webhook& webhook);
void saveChannelRecord(const QString& campaignPath, const Webhook& webhook,
                       const ChannelRecord& record);

} // namespace thorns::storage
