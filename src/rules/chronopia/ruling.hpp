#pragma once

#include "rules/chronopia/log.hpp"
#include "rules/chronopia/orders.hpp"

namespace thorns::chronopia {

/// It is told to those who could see what it changes. A meeting in a hex that it touches starts
/// again, if it has no result yet. Throws Refusal.
void applyRuling(State& state, const RulingOrder& order, Log& log);

} // namespace thorns::chronopia
