#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/orders.hpp"

// What the referee changes while a campaign is under way: its tables, and who plays. Each order's
// function throws Refusal.
namespace thorns::chronopia {

void changeTables(State& state, const TableOrder& order, Log& log);
/// This comes as a turn opens, after the income of the turn before.
void bringTablesIntoForce(State& state, Log& log);

/// Gives a player of the scenario its first hexes, its buildings and the sample army.
void settleIn(State& state, PlayerId player);
void enter(State& state, const EnterOrder& order, Log& log);
void leave(State& state, PlayerId player, Log& log);

} // namespace thorns::chronopia
