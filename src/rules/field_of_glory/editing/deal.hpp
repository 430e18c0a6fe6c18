#pragma once

#include "core/campaign/dice.hpp"
#include "rules/field_of_glory/model/scenario.hpp"

// Sharing out the Strongholds of a campaign in rounds.
namespace thorns::field_of_glory {

[[nodiscard]] Objection whyNoDeal(const Scenario& scenario);

/// Each Stronghold's owner, by chance, with the factions' Shields as equal as can be. Throws
/// Refusal.
[[nodiscard]] std::vector<Faction> dealtOwners(const Scenario& scenario, Seed seed);

/// For each of so many factions, leaving about a third of the Strongholds neutral.
[[nodiscard]] int usualDeal(const Scenario& scenario, std::size_t factions);

/// With these factions, who are to get the usual deal. Throws Refusal.
[[nodiscard]] Scenario withFactions(Scenario scenario, const std::vector<std::string>& names);

} // namespace thorns::field_of_glory
