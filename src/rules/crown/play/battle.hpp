#pragma once

#include "rules/crown/model/position.hpp"
#include "rules/crown/model/result.hpp"

#include <optional>

// What a victory is worth.
namespace thorns::crown {

[[nodiscard]] inline PrizeOfBattle prizeOfBattle(const Board& board, const Holdings& before,
                                                 Attack attack, Faction victor, int lead) {
    const StrongholdSet losers = before[enemyOf(victor)];
    const StrongholdId first = losers.contains(attack.target) ? attack.target : attack.source;
    return {lead, board.shields(losers), first, board.shields(first)};
}

} // namespace thorns::crown
