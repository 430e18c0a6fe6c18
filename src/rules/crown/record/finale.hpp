#pragma once

#include "rules/crown/crown_game.hpp"

namespace thorns::crown {

/// Refuses a campaign that is not over.
[[nodiscard]] Post finalePost(const CrownGame& game, const ReportRequest& request);

} // namespace thorns::crown
