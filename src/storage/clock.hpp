#pragma once

#include "core/campaign/campaign.hpp"

// This computer's clock and zone database, which the rules never read themselves.
namespace thorns::storage {

/// Tells a campaign the day and the time, for its next steps and posts.
void tellTime(Campaign& campaign);

/// A ZoneLookup. Names match whatever their case.
[[nodiscard]] std::chrono::minutes zoneOffset(const ZonedTime& time, Date day);

} // namespace thorns::storage
