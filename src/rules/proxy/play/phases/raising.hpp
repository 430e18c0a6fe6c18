#pragma once

#include "rules/proxy/orders/orders.hpp"

// The troops that the side that is to act raises.
namespace thorns::proxy {

/// Every mercenary who serves nobody, those lost in battle too.
void sendMercenariesHome(State& state);

[[nodiscard]] Objection whyNotRaise(const State& state, const RaiseOrder& order);
/// Each levy that could be raised by itself.
[[nodiscard]] std::vector<Levy> levyChoices(const State& state);
/// Knights, longbows and up to 2 fleet SP, as far as a leader who can take them is within reach.
[[nodiscard]] RaiseOrder suggestedLevies(const State& state);
void raise(State& state, const RaiseOrder& order, Log& log);

} // namespace thorns::proxy
