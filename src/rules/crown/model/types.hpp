#pragma once

#include "rules/field_of_glory/model/duel.hpp"

namespace thorns::crown {

using namespace field_of_glory;

/// Who controls what.
using Holdings = PerSide<StrongholdSet>;

[[nodiscard]] inline Holdings firstHoldings(const Board& board) {
    return {{board.firstOwners()[Faction::First], board.firstOwners()[Faction::Second]}};
}

[[nodiscard]] inline Owners asOwners(const Holdings& held) {
    return {{held[Faction::First], held[Faction::Second]}};
}

} // namespace thorns::crown
