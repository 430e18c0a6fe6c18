#pragma once

#include "rules/proxy/orders/orders.hpp"

// What the side that is to act loses in the battle under way, and whom it takes to sea.
namespace thorns::proxy {

/// Each different piece that can take the next hit.
[[nodiscard]] Pieces lossChoices(const State& state);
/// For all the hits: plain troops first, knights where they absorb two, and leaders last.
[[nodiscard]] LoseOrder suggestedLosses(const State& state);
/// The losses that leave no choice, which may be none.
[[nodiscard]] LoseOrder forcedLosses(const State& state);
void lose(State& state, const LoseOrder& order, Log& log);

/// A leader is taken prisoner, and the troops are lost.
void capture(State& state, LeaderId leader, Log& log);

/// How many SP can go aboard beside the commander.
[[nodiscard]] int berths(const State& state);
/// All that could, the most useful first.
[[nodiscard]] Pieces ashore(const State& state);
[[nodiscard]] EmbarkOrder suggestedCrew(const State& state);
void embark(State& state, const EmbarkOrder& order, Log& log);

} // namespace thorns::proxy
