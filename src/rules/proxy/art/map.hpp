#pragma once

#include "rules/proxy/model/state.hpp"

namespace thorns::proxy {

[[nodiscard]] Emblem emblemOf(Side side);

/// Its places are the areas, in order. Its first counters are those of leadersOnMap.
[[nodiscard]] MapModel mapOf(const State& state);
[[nodiscard]] Leaders leadersOnMap(const State& state);
/// A line each.
[[nodiscard]] std::vector<std::string> leaderDetails(const State& state, LeaderId leader);

} // namespace thorns::proxy
