#pragma once

#include "rules/proxy/orders/orders.hpp"

namespace thorns::proxy {

/// The referee's word. It cannot make a position that the rules could not hold. Throws Refusal.
void rule(State& state, const RulingOrder& order, Log& log);

} // namespace thorns::proxy
