#pragma once

#include "rules/chronopia/orders/orders.hpp"
#include "rules/chronopia/play/economy/building.hpp"

// Buying troops. Each order's function throws Refusal.
namespace thorns::chronopia {

[[nodiscard]] Objection whyNotStartWith(const State& state, PlayerId player, const Roster& units);
void muster(State& state, const MusterOrder& order, Log& log);

void recruit(State& state, const RecruitOrder& order, Log& log);

/// An elite warband pays a multiple.
[[nodiscard]] int replacementCost(const Unit& unit);
void replace(State& state, const ReplaceOrder& order, Log& log);

/// Those with warbands, those without, and those not yet taken up.
[[nodiscard]] int templeBearersOf(const State& state, PlayerId player);
/// Nothing for a survivor, or for a temple's gift.
[[nodiscard]] int templeBearerCost(const State& state, PlayerId player, Bearer bearer);
void addTempleBearer(State& state, const TempleOrder& order, Log& log);

void give(State& state, const GiveOrder& order, Log& log);

} // namespace thorns::chronopia
