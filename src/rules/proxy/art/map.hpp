#pragma once

#include "rules/proxy/model/state.hpp"

namespace thorns::proxy {

[[nodiscard]] Emblem emblemOf(Side side);

/// Its places are the areas, in order. Its first counters are those of leadersOnMap.
[[nodiscard]] MapModel mapOf(const State& state);
/// That of the last state, with each counter where it has stood since it came to its area.
[[nodiscard]] MapModel mapOf(const std::vector<const State*>& states);
/// Bravery and battle rating, as a counter has them: "3-5".
[[nodiscard]] std::string shortRatings(const LeaderInfo& leader);
[[nodiscard]] Leaders leadersOnMap(const State& state);
/// A line each.
[[nodiscard]] std::vector<std::string> leaderDetails(const State& state, LeaderId leader);

} // namespace thorns::proxy
