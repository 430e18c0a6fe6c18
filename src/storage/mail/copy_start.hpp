#pragma once

#include "core/campaign/campaign.hpp"
#include "storage/mail/moves_text.hpp"

// What a game's first message carries, so that the other copy can be started from it.
namespace thorns::storage {

void addStart(MovesText& message, const Campaign& campaign);
/// The campaign has no step yet. Throws Refusal.
[[nodiscard]] Campaign campaignStartedBy(const MovesText& message);

/// A sentence for each way in which a game starts otherwise than the built-in one, names aside.
[[nodiscard]] std::vector<std::string> changesToStart(const Campaign& campaign);

/// The same in two copies of one game, whatever has been played.
[[nodiscard]] std::string digestOfGame(const Campaign& campaign);

} // namespace thorns::storage
