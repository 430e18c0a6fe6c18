#pragma once

#include "core/campaign/campaign.hpp"
#include "rules/field_of_glory/editing/draft.hpp"

namespace thorns::field_of_glory {

/// A whole scenario file, which readScenario reads back.
[[nodiscard]] Json scenarioJson(const Scenario& scenario);

/// Gives a running campaign a draft's image and positions, and plays a step for each name,
/// Shields or Road that differs. The draft must have come from that campaign's board. Throws
/// Refusal.
void applyMap(Campaign& campaign, const Draft& draft);

} // namespace thorns::field_of_glory
