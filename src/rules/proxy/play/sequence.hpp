#pragma once

#include "rules/proxy/orders/orders.hpp"

// The order of play: what happens by itself, and what the players can do next.
namespace thorns::proxy {

/// Nothing while a choice is awaited instead. An empty list where the outcome is certain.
[[nodiscard]] std::optional<std::vector<Throw>> throwsDue(const State& state);
[[nodiscard]] int diceIn(const std::vector<Throw>& throws);
/// `faces` has one for each die that is due.
void resolveRoll(State& state, Faces faces, Log& log);

/// After the second side's, the independents get their replacements.
void raiseAndGoOn(State& state, const RaiseOrder& order, Log& log);

/// Takes a step that leaves no choice, if one is due.
bool advance(State& state, Log& log);

/// Whose choice is awaited. Nobody's when dice are due, or the game is over.
[[nodiscard]] std::optional<Side> sideToAct(const State& state);
/// The one-click default, at the steps that have one.
[[nodiscard]] std::optional<Order> suggestedOrder(const State& state);
/// All where they are few, samples where they are not. Each brings the end of the game nearer.
[[nodiscard]] Orders availableOrders(const State& state);

} // namespace thorns::proxy
