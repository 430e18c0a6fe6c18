#pragma once

#include "rules/crown/model/state.hpp"
#include "rules/field_of_glory/art/board_map.hpp"

namespace thorns::crown {

/// The places are the Strongholds, in the scenario's order.
[[nodiscard]] MapModel mapOf(const State& state);

/// With a halo on what can be attacked or taken now, or is at stake in the pending battle.
[[nodiscard]] MapModel mapWithHalos(const State& state);

} // namespace thorns::crown
