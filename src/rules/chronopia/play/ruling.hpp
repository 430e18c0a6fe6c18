#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/orders.hpp"

namespace thorns::chronopia {

/// It is told to those who could see what it changes. A meeting in a hex that it touches starts
/// again, if it has no result yet. Throws Refusal.
void applyRuling(State& state, const RulingOrder& order, Log& log);

} // namespace thorns::chronopia
