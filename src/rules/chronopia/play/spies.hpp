#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/orders.hpp"

// Each order's function throws Refusal.
namespace thorns::chronopia {

void hire(State& state, const HireOrder& order, Log& log);

/// Those that are still open in this turn.
[[nodiscard]] std::vector<SpyOrder> possibleMissions(const State& state);
/// What is added to the roll: -1 for each spy, and +1 for each counterspy.
[[nodiscard]] int spyModifier(const State& state, PlayerId player, HexId hex);
void startMission(State& state, const SpyOrder& order);
void rollForMission(State& state, int face, Log& log);
void useInsight(State& state, Insight insight, Log& log);

/// For a ruling. Throws Refusal.
void setSpies(State& state, PlayerId player, HexId hex, int count);

} // namespace thorns::chronopia
