#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/orders.hpp"

// Withdrawing and retreating follow one rule. Nobody falls back into a hex with an enemy army.
namespace thorns::chronopia {

/// The hexes that lie toward the player's nearest other hex or army.
[[nodiscard]] Hexes waysOut(const State& state, PlayerId player, HexId hex);
[[nodiscard]] bool hasWayOut(const State& state, const Meeting& meeting, PlayerId player);

/// The army falls back, and does no more in this turn.
void sendBack(State& state, ArmyId id, HexId to, Log& log);
/// Takes the side that is leaving out of the hex, and closes the meeting, unless it has a choice.
void fallBack(State& state, Meeting& meeting, Log& log);
/// Throws Refusal.
void retreat(State& state, const RetreatOrder& order, Log& log);

void closeMeeting(State& state, HexId hex);
/// Its two sides, and all who watch its hex.
[[nodiscard]] Audience witnessesOf(const State& state, const Meeting& meeting);

} // namespace thorns::chronopia
