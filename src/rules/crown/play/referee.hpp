#pragma once

#include "core/campaign/calendar.hpp"
#include "core/campaign/dice.hpp"
#include "rules/crown/model/state.hpp"
#include "rules/crown/orders/orders.hpp"
#include "rules/crown/play/objections.hpp"

#include <optional>
#include <string>
#include <vector>

namespace thorns::crown {

/// The one gate: checks an order, plays it and keeps the battle's record. Throws Refusal.
[[nodiscard]] State apply(State state, const Order& order, Dice& dice,
                          const Calendar& calendar = {});

[[nodiscard]] Position positionAt(const Board& board, const StartOrder& order);

/// Every attack or choice open now, or sample results while a battle is being fought.
[[nodiscard]] std::vector<Order> availableOrders(const State& state);

/// What `score` would mean for a battle, before any Stronghold is chosen. Throws Refusal.
[[nodiscard]] BattleResult resultOf(const Board& board, const Battle& battle, Score score);

[[nodiscard]] BattleResult resultOf(const Board& board, const Battle& battle,
                                    const RuleOrder& ruling);

/// What a further choice of an open Prize must touch: the victor's Stronghold in the battle,
/// and then its gains.
[[nodiscard]] std::vector<StrongholdId> prizeChain(const Battle& battle);

} // namespace thorns::crown
