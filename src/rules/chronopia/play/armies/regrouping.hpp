#pragma once

#include "rules/chronopia/play/armies/movement.hpp"

// Splitting, joining, and what an illegal army must do.
namespace thorns::chronopia {

/// These two throw Refusal.
void splitArmy(State& state, const SplitOrder& order, Log& log);
void joinArmies(State& state, const JoinOrder& order, Log& log);

[[nodiscard]] bool isLegal(const State& state, const Army& army);
/// The pairs that can join now.
[[nodiscard]] std::vector<JoinOrder> possibleJoins(const State& state);

/// No army can take it whole, but one could take an individual of it.
[[nodiscard]] bool mustSplit(const State& state, const Army& army);
/// It has not moved, and is either illegal with an army to make for, or awaited by an illegal one.
[[nodiscard]] bool mustMove(const State& state, const Army& army);
/// Where it can go. For an illegal army that is as far as it can toward the nearest armies that it
/// could join, or to where one of them can come.
[[nodiscard]] Hexes waysToRejoin(const State& state, const Army& army);
/// Before a move: if it sends an illegal army to wait for another, binds that one to come.
void arrangeTryst(State& state, const MoveOrder& order);
/// What an illegal army has to do, or one that it waits for, as a sentence. Empty for any other.
[[nodiscard]] std::string dutyOf(const State& state, const Army& army);

} // namespace thorns::chronopia
