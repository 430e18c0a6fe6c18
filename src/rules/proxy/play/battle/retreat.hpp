#pragma once

#include "rules/proxy/orders/orders.hpp"

// How the side that is to act leaves the battle under way.
namespace thorns::proxy {

[[nodiscard]] Objection whyNoRefuge(const State& state, Side side, AreaId area);
/// The neighbours that at least one of the side's leaders could go to.
[[nodiscard]] Areas refugesOf(const State& state, Side side);
/// As many as can go to `first` do, the highest rank first. Unless they are running away, the rest
/// go elsewhere.
[[nodiscard]] RetreatOrder retreatTowards(const State& state, AreaId first);
/// The one that saves most leaders, and then the one to an area that the side controls.
[[nodiscard]] RetreatOrder suggestedRetreat(const State& state);
[[nodiscard]] Objection whyNotRetreat(const State& state, const RetreatOrder& order);
/// Those whom the order leaves to be captured.
[[nodiscard]] Leaders leftBehindBy(const State& state, const RetreatOrder& order);
void retreat(State& state, const RetreatOrder& order, Log& log);

} // namespace thorns::proxy
