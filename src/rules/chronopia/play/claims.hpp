#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/orders.hpp"

// What an unopposed army can do with its hex. Each order's function throws Refusal.
namespace thorns::chronopia {

void claim(State& state, const ClaimOrder& order, Log& log);
/// In an enemy's hex that has no garrison.
void sack(State& state, Improvement target, HexId hex, Log& log);

/// How many pairs of dice the forces of the hex's sole occupant roll.
[[nodiscard]] int pairsFor(const State& state, PlayerId player, HexId hex);
void explore(State& state, const ExploreOrder& order);
void rollPairs(State& state, const std::vector<int>& faces, Log& log);
void keep(State& state, int total, Log& log);
void rollForItem(State& state, int face, Log& log);

/// It opens or closes at both ends. Rock under it becomes a tunnel.
void setEntrance(State& state, HexId hex, bool isOpen);

} // namespace thorns::chronopia
