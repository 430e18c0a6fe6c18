#pragma once

#include "rules/chronopia/chronopia_game.hpp"

namespace thorns::chronopia {

/// Of a state as its viewer sees it.
[[nodiscard]] Post summaryOf(const State& seen);

/// The public post, a player's report or the referee's.
[[nodiscard]] Post postOf(const ChronopiaGame& game, const ReportRequest& request);

} // namespace thorns::chronopia
