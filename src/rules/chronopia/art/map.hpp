#pragma once

#include "core/drawing/map_model.hpp"
#include "rules/chronopia/model/state.hpp"

namespace thorns::chronopia {

/// Of a state as its viewer sees it. Its places count as the hexes do, and its counters as the
/// armies.
[[nodiscard]] MapModel mapOf(const State& seen);

} // namespace thorns::chronopia
