#pragma once

#include "rules/proxy/orders/orders.hpp"

// Unassigned troops, for the side that is to act: sent along its areas in Deploy Troops, and taken
// up where they stand at the end of the turn.
namespace thorns::proxy {

[[nodiscard]] Troops& troopsOf(State& state, const Holder& holder);
[[nodiscard]] const std::string& nameOf(const State& state, const Holder& holder);

/// For a counter that is there.
[[nodiscard]] Objection whyNotTransfer(const State& state, const Transfer& transfer);
/// The leaders who could be given a counter that stands in this area.
[[nodiscard]] Leaders takersOf(const State& state, const Unit& unit, AreaId from);
/// Every different transfer of one counter.
[[nodiscard]] std::vector<Transfer> transferChoices(const State& state);
/// Fills the leaders' commands, the emptiest first. It hires no mercenaries, who hinder control.
[[nodiscard]] DeployOrder suggestedDeployment(const State& state);
void deploy(State& state, const std::vector<Transfer>& transfers, Log& log);

void replaceIndependents(State& state, Log& log);
/// All but fleets and mercenaries.
void disbandUnassigned(State& state, Log& log);

} // namespace thorns::proxy
