#pragma once

#include "core/campaign/campaign.hpp"

namespace thorns::storage {

/// The campaign after every message in a text that it still lacks, and after the dice that those
/// leave due. With no campaign, or one without steps, the text may start a game. Throws Refusal
/// or, unless `agreed`, NeedsConsent.
[[nodiscard]] Campaign withMovesReceived(const Campaign* campaign, std::string_view text,
                                         bool agreed);

} // namespace thorns::storage
