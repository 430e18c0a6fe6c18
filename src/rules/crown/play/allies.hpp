#pragma once

#include "rules/crown/model/state.hpp"

#include <optional>
#include <vector>

namespace thorns::crown {

/// What some Strongholds count for each ally, in the scenario's order.
[[nodiscard]] std::vector<int> allyTally(const Board& board, StrongholdSet held);

/// The ally whose tally is higher than every other's. A tie for the highest gives none.
[[nodiscard]] std::optional<AllyId> allyOf(const Board& board, StrongholdSet held);

[[nodiscard]] Allies alliesOf(const Board& board, const Battle& battle);
/// Has a battle fought with these allies, whatever its map gives.
void keepAllies(const Board& board, Battle& battle, const Allies& allies);

} // namespace thorns::crown
