#pragma once

#include "rules/proxy/play/battle/crew.hpp"

// What the side that is to act loses in the battle under way.
namespace thorns::proxy {

/// Each different piece that can take the next hit.
[[nodiscard]] Pieces lossChoices(const State& state);
/// For all the hits: plain troops first, knights where they absorb two, and last the leaders, the
/// weakest by rank and ratings first.
[[nodiscard]] LoseOrder cheapestLossesFirst(const State& state);
/// The same, less any piece that a later one can spare.
[[nodiscard]] LoseOrder suggestedLosses(const State& state);
/// The losses that leave no choice, which may be none.
[[nodiscard]] LoseOrder forcedLosses(const State& state);
void lose(State& state, const LoseOrder& order, Log& log);

/// A leader is taken prisoner, and the troops are lost.
void capture(State& state, LeaderId leader, Log& log);

} // namespace thorns::proxy
