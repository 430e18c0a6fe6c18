#pragma once

#include "rules/crown/model/position.hpp"
#include "rules/crown/play/battle.hpp"

#include <vector>

// The sequence of play, as pure functions from one position to the next. They trust their caller
// to make legal moves: orders from people come through the referee, which checks first. Those that
// a forecast calls for every battle are inline.
namespace thorns::crown {

[[nodiscard]] Position openingPosition(const Board& board);

/// Closes `year`: the campaign ends, or the next year opens.
[[nodiscard]] Position afterYear(const Board& board, const Holdings& held, int year);

/// The attacker or, during a Prize, the victor.
[[nodiscard]] std::optional<Faction> factionToAct(const Position& position);

[[nodiscard]] inline Position withFirstAttacker(Position position, Faction attacker) {
    position.phase = AttackPhase{attacker};
    return position;
}

[[nodiscard]] inline StrongholdSet targetsOf(const Board& board, const Holdings& held,
                                             Faction attacker) {
    return board.neighbours(held[attacker]) & held[enemyOf(attacker)];
}

[[nodiscard]] inline StrongholdSet sourcesFor(const Board& board, const Holdings& held,
                                              StrongholdId target) {
    return board.neighbours(target) & held[enemyOf(holderOf(held, target))];
}

[[nodiscard]] inline bool frontExists(const Board& board, const Holdings& held) {
    // Roads run both ways, so either both factions have a possible attack or neither has.
    return !targetsOf(board, held, Faction::Second).empty();
}

/// The Roads between the two factions, which is how many attacks either could make.
[[nodiscard]] int frontLength(const Board& board, const Holdings& held);
[[nodiscard]] std::vector<Attack> legalAttacks(const Board& board, const Holdings& held,
                                               Faction attacker);

[[nodiscard]] inline Position afterAttack(Position position, Attack attack) {
    position.phase = BattlePhase{std::get<AttackPhase>(position.phase).attacker, attack};
    return position;
}

/// Where the scenario allows it, the attacker ends its attacks for the year.
[[nodiscard]] Position afterPass(const Board& board, Position position);

/// Only the attacker's own failure ends its attacks for the year.
[[nodiscard]] constexpr bool keepsAttacking(Faction attacker, std::optional<Faction> victor) {
    return victor == attacker;
}

[[nodiscard]] inline StrongholdSet prizeChoices(const Board& board, const Position& position) {
    const auto& prize = std::get<PrizePhase>(position.phase);
    return prize.adjacent & position.held[enemyOf(prize.victor)] & board.worthAtMost(prize.left);
}

/// Whether nothing more could be taken after this.
[[nodiscard]] inline bool closesPrize(const Board& board, const Position& position,
                                      StrongholdId taken) {
    const auto& prize = std::get<PrizePhase>(position.phase);
    return ((prize.adjacent | board.neighbours(taken)) &
            (position.held[enemyOf(prize.victor)] - StrongholdSet(taken)) &
            board.worthAtMost(prize.left - board.shields(taken)))
        .empty();
}

// Each of these changes a position in place, which spares a forecast its copies.

inline void endTurnOf(const Board& board, Position& position, Faction attacker) {
    const Faction next = position.mayAttack[enemyOf(attacker)] ? enemyOf(attacker) : attacker;
    if (position.mayAttack[next] && frontExists(board, position.held)) {
        position.phase = AttackPhase{next};
    } else {
        position = afterYear(board, position.held, position.year);
    }
}

/// The Prize closes by itself when nothing more can be taken.
inline void takeStronghold(const Board& board, Position& position, StrongholdId taken) {
    const bool closes = closesPrize(board, position, taken);
    auto& prize = std::get<PrizePhase>(position.phase);
    position.held[prize.victor].insert(taken);
    position.held[enemyOf(prize.victor)].erase(taken);
    prize.left = prize.left - board.shields(taken);
    prize.adjacent |= board.neighbours(taken);
    if (closes) {
        endTurnOf(board, position, prize.attacker);
    }
}

/// A victor gains the first Stronghold of its Prize at once.
inline void winBattle(const Board& board, Position& position, Faction victor,
                      const PrizeOfBattle& prize) {
    const auto [attacker, attack] = std::get<BattlePhase>(position.phase);
    position.mayAttack[attacker] = keepsAttacking(attacker, victor);
    const StrongholdId victors = victor == attacker ? attack.source : attack.target;
    position.phase = PrizePhase{attacker, victor, prize.total(), board.neighbours(victors)};
    takeStronghold(board, position, prize.first);
}

/// No victor means a draw.
inline void endBattle(const Board& board, Position& position, std::optional<Faction> victor,
                      int lead) {
    const auto [attacker, attack] = std::get<BattlePhase>(position.phase);
    if (victor) {
        winBattle(board, position, *victor,
                  prizeOfBattle(board, position.held, attack, *victor, lead));
    } else {
        position.mayAttack[attacker] = false;
        endTurnOf(board, position, attacker);
    }
}

[[nodiscard]] Position afterBattle(const Board& board, Position position,
                                   std::optional<Faction> victor, int lead);
[[nodiscard]] Position afterVictory(const Board& board, Position position, Faction victor,
                                    const PrizeOfBattle& prize);
/// A Stronghold changes sides outside a Prize. Before anything has happened in a year, its Shields
/// count for who attacks first.
[[nodiscard]] Position afterGift(const Board& board, Position position, StrongholdId given,
                                 bool beforeFirstBattle);
[[nodiscard]] Position afterChangeOfShields(const Board& board, const Position& position,
                                            bool beforeFirstBattle);
[[nodiscard]] Position afterTaking(const Board& board, Position position, StrongholdId taken);
[[nodiscard]] Position afterPrize(const Board& board, const Position& position);
/// After a change of Roads. `chain` is the victor's Stronghold in this battle, and its gains.
[[nodiscard]] Position withPrizeChain(const Board& board, Position position, StrongholdSet chain);

} // namespace thorns::crown
