#pragma once

#include "rules/chronopia/chronopia_game.hpp"

namespace thorns::chronopia {

/// The state must already be cut down to what its viewer sees.
[[nodiscard]] Post summaryOf(const State& seen);

/// The public post, a player's report or the referee's.
[[nodiscard]] Post postOf(const ChronopiaGame& game, const ReportRequest& request);

/// All that a reply may quote of what the player was sent in this turn, with tables both as they
/// are aligned and row by row.
[[nodiscard]] std::string quotableText(const ChronopiaGame& game, PlayerId player);

} // namespace thorns::chronopia
