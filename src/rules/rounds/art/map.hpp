#pragma once

#include "core/drawing/map_model.hpp"
#include "rules/rounds/model/state.hpp"

namespace thorns::rounds {

/// With a numbered arrow for each battle of the round.
[[nodiscard]] MapModel mapOf(const State& state);

} // namespace thorns::rounds
