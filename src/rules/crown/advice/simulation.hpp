#pragma once

#include "core/forecast/forecast.hpp"
#include "rules/crown/model/state.hpp"

namespace thorns::crown {

/// Plays on from a state through sequence.hpp, with battles drawn from real results.
[[nodiscard]] Simulator simulatorOf(const State& state, const ForecastRequest& request);

} // namespace thorns::crown
