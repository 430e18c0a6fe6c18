#pragma once

#include "rules/rounds/record/chronicle.hpp"

namespace thorns::rounds {

/// Throws Refusal.
[[nodiscard]] Post postOf(const RoundsGame& game, const ReportRequest& request);
[[nodiscard]] Post summaryPost(const State& state);

} // namespace thorns::rounds
