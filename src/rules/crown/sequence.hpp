#pragma once

#include "rules/crown/battle.hpp"
#include "rules/crown/position.hpp"

#include <vector>

// The sequence of play, as pure functions from one position to the next. They trust their caller
// to make legal moves: orders from people come through the referee, which checks first.
namespace thorns::crown {

[[nodiscard]] Position openingPosition(const Board& board);

/// Closes `year`: the campaign ends, or the next year opens.
[[nodiscard]] Position afterYear(const Board& board, const Holdings& held, int year);

/// The attacker or, during a Prize, the victor.
[[nodiscard]] std::optional<Faction> factionToAct(const Position& position);

[[nodiscard]] Position withFirstAttacker(Position position, Faction attacker);

[[nodiscard]] StrongholdSet targetsOf(const Board& board, const Holdings& held, Faction attacker);
[[nodiscard]] StrongholdSet sourcesFor(const Board& board, const Holdings& held,
                                       StrongholdId target);
[[nodiscard]] std::vector<Attack> legalAttacks(const Board& board, const Holdings& held,
                                               Faction attacker);
[[nodiscard]] Position afterAttack(Position position, Attack attack);

/// Where the scenario allows it, the attacker ends its attacks for the year.
[[nodiscard]] Position afterPass(const Board& board, Position position);

/// Only the attacker's own failure ends its attacks for the year.
[[nodiscard]] constexpr bool keepsAttacking(Faction attacker, std::optional<Faction> victor) {
    return victor == attacker;
}

/// A victor gains the first Stronghold of its Prize at once. No victor means a draw.
[[nodiscard]] Position afterBattle(const Board& board, Position position,
                                   std::optional<Faction> victor, int lead);

[[nodiscard]] StrongholdSet prizeChoices(const Board& board, const Position& position);
/// The Prize closes by itself when nothing more can be taken.
[[nodiscard]] Position afterTaking(const Board& board, Position position, StrongholdId taken);
[[nodiscard]] Position afterPrize(const Board& board, const Position& position);
/// After a change of Roads. `chain` is the victor's Stronghold in this battle, and its gains.
[[nodiscard]] Position withPrizeChain(const Board& board, Position position, StrongholdSet chain);

[[nodiscard]] bool frontExists(const Board& board, const Holdings& held);
/// The Roads between the two factions, which is how many attacks either could make.
[[nodiscard]] int frontLength(const Board& board, const Holdings& held);

} // namespace thorns::crown
