#pragma once

#include "core/refusal.hpp"
#include "rules/rounds/model/state.hpp"

// Why not, in the same words for the map and for an order.
namespace thorns::rounds {

/// Why nobody may declare now.
[[nodiscard]] Objection whyNoAttack(const State& state);
/// Why the faction whose turn it is may not attack this from anywhere.
[[nodiscard]] Objection whyNotTarget(const State& state, StrongholdId target);
[[nodiscard]] Objection whyNotAttack(const State& state, Attack attack, bool needsRoad = true);
[[nodiscard]] Objection whyNoNewOrder(const State& state);

/// Refuses a Stronghold that is no target in this round.
[[nodiscard]] const Battle& battleIn(const State& state, StrongholdId target);
/// Refuses a faction that is neither side.
[[nodiscard]] Faction sideOf(const Board& board, const Battle& battle, Faction faction);

} // namespace thorns::rounds
