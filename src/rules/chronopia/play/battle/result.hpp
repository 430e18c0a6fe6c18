#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/orders.hpp"

// What comes back from the table.
namespace thorns::chronopia {

/// A third of the raiders' points, rounded up.
[[nodiscard]] int pointsToGetThrough(const State& state, const Meeting& meeting);

/// Throws Refusal.
void recordResult(State& state, const ResultOrder& order, Log& log);
/// A face for each warband that routed on a 20.
void rollForDesertion(State& state, Meeting& meeting, const std::vector<int>& faces, Log& log);

/// Takes a unit's losses, and returns the points that went with them. Throws Refusal.
int suffer(State& state, const Loss& loss, Log& log);

} // namespace thorns::chronopia
