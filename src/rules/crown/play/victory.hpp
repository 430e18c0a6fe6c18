#pragma once

#include "rules/crown/model/position.hpp"
#include "rules/field_of_glory/model/board.hpp"

namespace thorns::crown {

/// Shields that a faction holds and that began with its enemy.
[[nodiscard]] Shields conqueredShields(const Board& board, const Holdings& held, Faction faction);

/// The faction that holds both capitals and an unbroken chain of Strongholds between them.
[[nodiscard]] std::optional<Faction> linkHolder(const Board& board, const Holdings& held);

/// Who wins if the campaign ends with these holdings. The link comes before conquered Shields.
[[nodiscard]] Outcome outcomeOf(const Board& board, const Holdings& held);

} // namespace thorns::crown
