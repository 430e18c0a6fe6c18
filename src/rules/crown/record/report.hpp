#pragma once

#include "rules/crown/crown_game.hpp"

namespace thorns::crown {

/// Throws Refusal.
[[nodiscard]] Post postOf(const CrownGame& game, const ReportRequest& request);

/// Whose move it is, and the standings.
[[nodiscard]] Post summaryPost(const State& state);

} // namespace thorns::crown
