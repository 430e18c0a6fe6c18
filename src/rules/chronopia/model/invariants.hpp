#pragma once

#include "rules/chronopia/model/state.hpp"

namespace thorns::chronopia {

/// The first thing in a position that cannot be. For rulings, stored positions and the tests.
[[nodiscard]] Objection faultOf(const State& state);

} // namespace thorns::chronopia
