#pragma once

#include "core/campaign/calendar.hpp"
#include "rules/crown/model/state.hpp"
#include "rules/crown/orders/orders.hpp"

// The orders that settle who plays, and how. Each throws Refusal.
namespace thorns::crown {

/// One player takes the side over, from a team too.
void arrange(State& state, const PlayerOrder& order);
void arrange(State& state, const TeamOrder& order);
void arrange(State& state, const FieldOrder& order);
void arrange(State& state, const SetOrder& order);
void arrange(State& state, const ProgramOrder& order);
void arrange(State& state, const UsualLengthOrder& order);

/// Who fights for a side once the battle under way has closed.
[[nodiscard]] std::string nextToFight(const State& state, Faction faction);
/// For a battle that has just closed.
void turnToNextPlayers(State& state);

} // namespace thorns::crown
