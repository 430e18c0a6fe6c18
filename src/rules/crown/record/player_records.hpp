#pragma once

#include "rules/crown/record/chronicle.hpp"
#include "rules/field_of_glory/record/honours.hpp"

namespace thorns::crown {

/// Of all who have fought for a side up to the end of a year, or are in its team then. The first
/// faction's come first.
[[nodiscard]] std::vector<PlayerRecord> recordsOf(const Chronicle& chronicle,
                                                  const YearRecord& year, const State& then);

} // namespace thorns::crown
