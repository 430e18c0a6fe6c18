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

} // namespace thorns::crown
