#pragma once

#include "rules/proxy/model/state.hpp"

namespace thorns::proxy {

[[nodiscard]] std::vector<Throw> initiativeThrows(const State& state);
/// Also gives out the impulses, and begins them.
void rollForInitiative(State& state, Faces& faces, Log& log);

} // namespace thorns::proxy
