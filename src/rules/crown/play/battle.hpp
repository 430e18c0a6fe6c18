#pragma once

#include "rules/crown/model/board.hpp"
#include "rules/crown/model/result.hpp"

#include <optional>

// What a score means: who is routed, and what the victory is worth.
namespace thorns::crown {

[[nodiscard]] Verdict judge(const RoutRule& rule, Score score);

[[nodiscard]] inline PrizeOfBattle prizeOfBattle(const Board& board, const Holdings& before,
                                                 Attack attack, Faction victor, int lead) {
    const StrongholdSet losers = before[enemyOf(victor)];
    const StrongholdId first = losers.contains(attack.target) ? attack.target : attack.source;
    return {lead, board.shields(losers), first, board.shields(first)};
}

} // namespace thorns::crown
