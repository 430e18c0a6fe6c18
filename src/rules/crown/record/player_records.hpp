#pragma once

#include "rules/crown/record/chronicle.hpp"

namespace thorns::crown {

/// Of all who have fought for a side up to the end of a year, or are in its team then. The first
/// faction's come first.
[[nodiscard]] std::vector<PlayerRecord> recordsOf(const Chronicle& chronicle,
                                                  const YearRecord& year, const State& then);

/// Names whoever won most, and of those whoever inflicted most beyond what they suffered. Nothing
/// if no named player has won.
[[nodiscard]] Line bestPlayerText(const std::vector<PlayerRecord>& records);

} // namespace thorns::crown
