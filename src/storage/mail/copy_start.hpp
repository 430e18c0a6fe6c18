#pragma once

#include "core/campaign/campaign.hpp"
#include "storage/mail/moves_text.hpp"

// What a game's first message carries, so that the other copy can be started from it.
namespace thorns::storage {

void addStart(MovesText& message, const Campaign& campaign);
/// With no step yet. Throws Refusal.
[[nodiscard]] Campaign campaignStartedBy(const MovesText& message);

/// The same in two copies of one game, whatever has been played.
[[nodiscard]] std::string digestOfGame(const Campaign& campaign);
/// Of the first so many steps.
[[nodiscard]] std::string digestOfSteps(const Campaign& campaign, std::size_t count);

} // namespace thorns::storage
