#pragma once

#include "rules/chronopia/orders/orders.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"

// The military academy and the magic university. Each order's function throws Refusal.
namespace thorns::chronopia {

inline constexpr int mostVisits = 3;
inline constexpr int pointsAVisit = 3;
inline constexpr int mostGain = 3;

[[nodiscard]] int nextVisitCost(const State& state, const Unit& unit);
void train(State& state, const TrainOrder& order, Log& log);

/// The spell is paid for now, and learnt over the whole of the next turn.
void study(State& state, const StudyOrder& order, Log& log);
/// For an army that leaves its hex.
void breakOffStudies(State& state, ArmyId army, Log& log);
/// This comes after the turn's battles and claims.
void finishStudies(State& state, Log& log);

} // namespace thorns::chronopia
