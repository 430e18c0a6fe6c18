#pragma once

#include "rules/proxy/orders/orders.hpp"

// Whose choice an order is, and the choices that a side has made in advance.
namespace thorns::proxy {

/// The sides for which this order would choose. A roll, a note and a ruling are nobody's.
[[nodiscard]] std::vector<Side> choosersOf(const State& state, const Order& order);
/// The side to act, or else a side that may still change its crew.
[[nodiscard]] std::optional<Side> sideAwaited(const State& state);

void giveStandingOrders(State& state, const StandingOrder& order, Log& log);
/// What the standing orders of the side that is awaited answer, if they do.
[[nodiscard]] std::optional<Order> standingAnswer(const State& state);

} // namespace thorns::proxy
