#pragma once

#include "rules/proxy/model/state.hpp"

namespace thorns::proxy {

/// What makes a position impossible. Rulings and stored positions must pass it, and play always
/// does.
[[nodiscard]] Objection faultOf(const State& state);

} // namespace thorns::proxy
