#pragma once

#include "core/campaign/dice.hpp"
#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/orders.hpp"

namespace thorns::chronopia {

/// The one gate. It throws Refusal, and may then have spoilt the state, so give it a copy.
void apply(State& state, const Order& order, Dice& dice, Log& log);
/// The same, without going on to what the order sheets hold.
void applyAlone(State& state, const Order& order, Dice& dice, Log& log);
/// Tries an order on a copy.
[[nodiscard]] Objection whyNot(const State& state, const Order& order);

struct Throw {
    int dice = 0;
    int sides = 0;
    /// What they are for, and what they need.
    std::string purpose;
};
/// For the meeting in a hex or, without one, for the errand under way.
[[nodiscard]] std::optional<Throw> throwDue(const State& state, std::optional<HexId> hex);

/// The rest of the line by which the log names a people's new player.
[[nodiscard]] std::string afterNewPlayersName(const State& state, PlayerId player);

} // namespace thorns::chronopia
