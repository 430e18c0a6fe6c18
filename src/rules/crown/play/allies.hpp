#pragma once

#include "rules/crown/model/board.hpp"

#include <optional>
#include <vector>

namespace thorns::crown {

/// What some Strongholds count for each ally, in the scenario's order.
[[nodiscard]] std::vector<int> allyTally(const Board& board, StrongholdSet held);

/// The ally whose tally is higher than every other's. A tie for the highest gives none.
[[nodiscard]] std::optional<AllyId> allyOf(const Board& board, StrongholdSet held);

} // namespace thorns::crown
