#pragma once

#include "rules/proxy/model/state.hpp"

namespace thorns::proxy {

/// The status, which holds the whole position.
[[nodiscard]] Json statusJson(const State& state);
/// Reads that back. Throws Refusal, also for a position that the rules could not hold.
[[nodiscard]] State readState(std::shared_ptr<const Scenario> scenario, const JsonReader& json);

} // namespace thorns::proxy
