#pragma once

#include "rules/rounds/record/chronicle.hpp"

namespace thorns::rounds {

/// The story and the honours. Refuses a campaign that is not over.
[[nodiscard]] Post finalePost(const RoundsGame& game, const ReportRequest& request);

/// " Red takes Midford and Saltby. White is out."
[[nodiscard]] Line roundInBrief(const State& closed);

} // namespace thorns::rounds
