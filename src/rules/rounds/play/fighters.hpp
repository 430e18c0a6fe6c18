#pragma once

#include "rules/rounds/model/state.hpp"

// Who fights each battle, and with what.
namespace thorns::rounds {

/// Its team, or else its one player if it has one.
[[nodiscard]] std::vector<std::string> playersOf(const State& state, Faction faction);

/// Those outside the attacker's faction, of whom the first has fought least.
[[nodiscard]] std::vector<Combatant> standInsAgainst(const State& state, Faction attacker);

/// Whose turn it is to fight for a side. A team's turn then goes on.
[[nodiscard]] Combatant takeTurnToFight(State& state, Faction faction, Faction attacker);

/// After a change of players: gives each open battle of someone who has left to another.
void replaceThoseWhoLeft(State& state);

/// The one typed for the battle, or else the scenario's. Empty if there is none.
[[nodiscard]] std::string armyOf(const Board& board, const Battle& battle, Faction side);

} // namespace thorns::rounds
