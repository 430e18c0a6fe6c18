#pragma once

#include "rules/rounds/model/state.hpp"

// The sequence of play.
namespace thorns::rounds {

/// Refuses a scenario in which fewer than two factions hold anything.
[[nodiscard]] State openingState(std::shared_ptr<const Board> board);

/// Those that may be attacked: along a Road, with neither end a target yet.
[[nodiscard]] StrongholdSet targetsOf(const State& state, Faction faction);
[[nodiscard]] StrongholdSet sourcesFor(const State& state, Faction faction, StrongholdId target);
/// The targets of this round's battles.
[[nodiscard]] StrongholdSet lockedIn(const State& state);

/// Lets the factions declare in this order, but for those that have passed.
void beginDeclaring(State& state, std::vector<Faction> order);
/// Skips whoever has no legal attack, and goes on to the battles when nobody is left.
void findNextToDeclare(State& state);

[[nodiscard]] bool isReadyToClose(const State& state);
/// With what has changed hands, and the players' records.
[[nodiscard]] State closedRound(State state);
/// Whether this is the last round's close, or what follows it.
[[nodiscard]] bool endsCampaign(const State& state);
/// The next round, or the end.
[[nodiscard]] State afterClose(State closed);

} // namespace thorns::rounds
