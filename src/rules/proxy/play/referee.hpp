#pragma once

#include "core/campaign/dice.hpp"
#include "rules/proxy/orders/orders.hpp"

namespace thorns::proxy {

/// The one gate for every order. It takes none of the forced steps that follow. Throws Refusal,
/// and then the state is of no more use.
void apply(State& state, const Order& order, Dice& dice, Log& log);

/// The rest of the line by which the log names a side's player.
[[nodiscard]] std::string afterPlayersName(Side side);

} // namespace thorns::proxy
