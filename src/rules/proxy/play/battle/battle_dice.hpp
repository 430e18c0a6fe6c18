#pragma once

#include "rules/proxy/model/state.hpp"

// The rolls of the battle under way.
namespace thorns::proxy {

/// Nothing at a stage that is a choice. An empty list where the outcome is certain.
[[nodiscard]] std::optional<std::vector<Throw>> battleThrows(const State& state);
void rollInBattle(State& state, Faces& faces, Log& log);

} // namespace thorns::proxy
