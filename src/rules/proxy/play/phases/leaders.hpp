#pragma once

#include "rules/proxy/orders/orders.hpp"

// The coming and going of leaders: the set-up, death, picking, placing and crowning.
namespace thorns::proxy {

[[nodiscard]] State openingState(std::shared_ptr<const Scenario> scenario);

/// The troops stay where they are, unassigned. A dead king leaves the throne empty.
void takeOffBoard(State& state, LeaderId leader, Fate fate);

/// The highest face on which the leader would die at the end of this turn, from 0 to 6.
[[nodiscard]] int deadlyFaces(const State& state, LeaderId leader);
[[nodiscard]] std::vector<Throw> deathThrows(const State& state);
void rollForDeaths(State& state, Faces& faces, Log& log);

/// The non-aligned who are due, and have no side yet.
[[nodiscard]] Leaders leadersToPick(const State& state);
void rollForFirstPick(State& state, Faces& faces, Log& log);
void pick(State& state, LeaderId leader, Log& log);

/// The arrivals and the routed of the side that is to act.
[[nodiscard]] Leaders leadersToPlace(const State& state);
[[nodiscard]] Objection whyNotPlace(const State& state, LeaderId leader, AreaId area);
/// Each goes home.
[[nodiscard]] PlaceOrder suggestedPlaces(const State& state);
void place(State& state, const PlaceOrder& order, Log& log);

/// None while the side that is to act has a king.
[[nodiscard]] Leaders heirs(const State& state);
void crown(State& state, LeaderId leader, Log& log);

} // namespace thorns::proxy
