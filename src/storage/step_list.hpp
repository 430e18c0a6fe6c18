#pragma once

#include "core/campaign/campaign.hpp"

#include <string>

// The steps in a campaign's file, and what becomes of those that the rules refuse.
namespace thorns::storage {

/// Brings a campaign that has not begun to where the file left it. If a step is refused, the steps
/// are set aside, and the answer tells the user so. Otherwise it is empty.
[[nodiscard]] std::string readSteps(Campaign& campaign, const JsonReader& file);

void writeSteps(const Campaign& campaign, Json& file);

} // namespace thorns::storage
