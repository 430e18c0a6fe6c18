#pragma once

#include "core/drawing/map_model.hpp"
#include "rules/crown/model/state.hpp"

namespace thorns::crown {

/// The places are the Strongholds, in the scenario's order.
[[nodiscard]] MapModel mapOf(const State& state);

/// Why we believe that the campaign has a Road.
[[nodiscard]] std::string evidenceFor(const Road& road);

[[nodiscard]] MapArrow arrowFor(const Board& board, Faction attacker, Attack attack);

/// With a halo on what can be attacked or taken now, or is at stake in the pending battle.
[[nodiscard]] MapModel mapWithHalos(const State& state);

} // namespace thorns::crown
