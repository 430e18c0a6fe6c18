#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/model/state.hpp"

// The closer readings of the text that Option::Strict turns on. Without it, none has any effect.
namespace thorns::chronopia {

/// Whether an enemy's spies keep this player in a hex for the turn.
[[nodiscard]] bool isPinned(const State& state, PlayerId player, HexId hex);
/// As movement closes: of enemies who would pass each other, the smaller force is stopped.
void stopCrossingArmies(State& state, Log& log);
/// For an unopposed army that has just destroyed an improvement. Throws Refusal.
void withdrawAfterSack(State& state, PlayerId player, HexId hex, Log& log);
/// Notes what each army sees in its hex, for when it has gone.
void noteSightings(State& state);

} // namespace thorns::chronopia
