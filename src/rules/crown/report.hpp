#pragma once

#include "rules/crown/crown_game.hpp"

namespace thorns::crown {

/// The standings and the log: of the whole campaign, or of one year. Throws Refusal.
[[nodiscard]] Post campaignPost(const CrownGame& game, const ReportRequest& request);

/// Whose move it is, and the standings.
[[nodiscard]] Post summaryPost(const State& state);

/// What the defender needs to create the pending battle's game.
[[nodiscard]] Post setUpPost(const State& state);

/// A battle in the community's format, as far as it has come.
[[nodiscard]] Line logLine(const State& state);

} // namespace thorns::crown
