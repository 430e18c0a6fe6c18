#pragma once

#include "rules/proxy/model/state.hpp"

namespace thorns::proxy {

/// One for each area whose control is in doubt.
[[nodiscard]] std::vector<Throw> controlThrows(const State& state);
void rollForControl(State& state, Faces& faces, Log& log);

} // namespace thorns::proxy
