#pragma once

#include "core/campaign/campaign.hpp"

// Keeping two copies of a game in step. Each function throws Refusal, and then has changed nothing.
namespace thorns::storage {

/// The steps that the other copy lacks, which then count as sent. With none, it gives the last
/// message again, if that was this seat's. The first call makes the campaign that seat's copy.
[[nodiscard]] std::string sendMoves(Campaign& campaign, const std::string& seat);
/// A message that has been sent or received, counting from 1.
[[nodiscard]] std::string messageAgain(const Campaign& campaign, std::size_t number);

/// The campaign after every message in a text that it still lacks. With no campaign, or one without
/// steps, the text may start a game. Unless `agreed`, it throws NeedsConsent where that would cost
/// the receiver steps or choices.
[[nodiscard]] Campaign withMovesReceived(const Campaign* campaign, std::string_view text,
                                         bool agreed);

} // namespace thorns::storage
