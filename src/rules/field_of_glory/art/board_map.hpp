#pragma once

#include "core/drawing/map_model.hpp"
#include "rules/field_of_glory/model/board.hpp"

namespace thorns::field_of_glory {

/// The places are the Strongholds, in the scenario's order. The legend's arrow is in the colour of
/// `attacker`.
[[nodiscard]] MapModel boardMap(const Board& board, const Owners& held,
                                Faction attacker = Faction::First);

/// Why we believe that the campaign has a Road.
[[nodiscard]] std::string evidenceFor(const Road& road);

[[nodiscard]] MapArrow arrowFor(const Board& board, Faction attacker, Attack attack);

} // namespace thorns::field_of_glory
