#pragma once

#include "core/campaign/campaign.hpp"

// Writing the messages of a game by mail. Each function throws Refusal, and then has changed
// nothing.
namespace thorns::storage {

/// Makes a campaign the copy of one seat, before it has sent or received anything.
void beginByMail(Campaign& campaign, const std::string& seat);

/// Whether the other player is waiting for a message from this copy, or would get news from one.
[[nodiscard]] bool hasMessageToSend(const Campaign& campaign);
/// The steps that the other copy lacks, which then count as sent. With none, it gives the last
/// message again, if that was this seat's. The first call makes the campaign that seat's copy.
[[nodiscard]] std::string sendMoves(Campaign& campaign, const std::string& seat);
/// A message that has been sent or received, counting from 1.
[[nodiscard]] std::string messageAgain(const Campaign& campaign, std::size_t number);
/// For a message of this seat's that the other player has refused. Its steps count as unsent again.
void takeBackLastMessage(Campaign& campaign);

} // namespace thorns::storage
