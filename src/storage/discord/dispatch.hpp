#pragma once

#include "core/campaign/campaign.hpp"
#include "storage/discord/channel_record.hpp"

namespace thorns::storage {

/// What would bring a channel up to date. It holds only the public's view.
struct Dispatch {
    struct Part {
        Post post;
        std::string text;
        std::string digest;
    };

    /// Every part of the standings and the log, changed or not.
    std::vector<Part> standing;
    /// The parts that are still to be sent. The map goes with the last.
    std::vector<Part> news;
    /// What ChannelRecord::told gains once they have been.
    std::vector<std::string> steps;

    [[nodiscard]] bool changesStandings(const ChannelRecord& record) const;
};

[[nodiscard]] Dispatch dispatchFor(const Campaign& campaign, const ChannelRecord& record);

} // namespace thorns::storage
