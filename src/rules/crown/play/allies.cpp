#include "rules/crown/play/allies.hpp"

#include <algorithm>

namespace thorns::crown {

std::vector<int> allyTally(const Board& board, StrongholdSet held) {
    std::vector<int> tally(board.scenario().allies.size());
    for (const StrongholdId id : held) {
        for (std::size_t ally = 0; ally < tally.size(); ++ally) {
            tally[ally] += board[id].allyWeights[ally];
        }
    }
    return tally;
}

std::optional<AllyId> allyOf(const Board& board, StrongholdSet held) {
    const std::vector<int> tally = allyTally(board, held);
    const auto highest = std::ranges::max_element(tally);
    if (highest == tally.end() || *highest == 0 || std::ranges::count(tally, *highest) > 1) {
        return std::nullopt;
    }
    return static_cast<AllyId>(highest - tally.begin());
}

Allies alliesOf(const Board& board, const Battle& battle) {
    return battle.keptAllies.value_or(Allies{{allyOf(board, battle.before[Faction::First]),
                                              allyOf(board, battle.before[Faction::Second])}});
}

void keepAllies(const Board& board, Battle& battle, const Allies& allies) {
    battle.keptAllies.reset();
    if (alliesOf(board, battle) != allies) {
        battle.keptAllies = allies;
    }
}

} // namespace thorns::crown
