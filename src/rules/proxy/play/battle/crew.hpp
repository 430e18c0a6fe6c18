#pragma once

#include "rules/proxy/orders/orders.hpp"

// Who goes aboard for a naval battle. Without a side, these are for the one that is to act.
namespace thorns::proxy {

/// How many SP can go aboard beside the commander.
[[nodiscard]] int berths(const State& state);
[[nodiscard]] int berths(const State& state, Side side);
/// All that could, the most useful first.
[[nodiscard]] Pieces ashore(const State& state);
[[nodiscard]] Pieces ashore(const State& state, Side side);
/// The commander, and troops beside.
[[nodiscard]] EmbarkOrder suggestedCrew(const State& state);
/// The commander goes only if the troops leave room.
[[nodiscard]] EmbarkOrder troopsFirstCrew(const State& state, Side side);
void embark(State& state, const EmbarkOrder& order, Log& log);

/// A fleet of 1 SP puts to sea with its commander, without asking. Until the first round is rolled,
/// its side may send somebody else.
[[nodiscard]] std::optional<Side> sideWithOpenCrew(const State& state);
/// While a crew is open: whose this order is.
[[nodiscard]] Side sideOfCrew(const State& state, const EmbarkOrder& order);
void changeCrew(State& state, const EmbarkOrder& order, Log& log);

/// A sentence, if a move would bring on a naval battle. The move must be legal.
[[nodiscard]] std::string navalWarning(const State& state, const MoveOrder& order);

} // namespace thorns::proxy
