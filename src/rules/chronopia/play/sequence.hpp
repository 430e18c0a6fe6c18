#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/orders.hpp"

// From the start, through the phases, to the end.
namespace thorns::chronopia {

[[nodiscard]] State openingState(std::shared_ptr<const Scenario> scenario);
/// Throws Refusal.
void switchOption(State& state, const OptionOrder& order, Log& log);

/// These two throw Refusal.
void closePhase(State& state, Log& log);
void endCampaign(State& state, Log& log);
/// After an order: does all that follows by itself, and passes over phases with nothing to do. It
/// stops at the end of a turn.
void settle(State& state, Log& log);
/// Leads from the end of one turn to the first choice of the next.
void openTurn(State& state, Log& log);

/// Those with the most hexes.
[[nodiscard]] std::vector<PlayerId> leadersOf(const State& state);

} // namespace thorns::chronopia
