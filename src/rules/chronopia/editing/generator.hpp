#pragma once

#include "core/campaign/dice.hpp"
#include "rules/chronopia/model/scenario.hpp"

namespace thorns::chronopia {

/// Leaves each player some room to grow.
[[nodiscard]] Grid usualGrid(std::size_t players);

/// A map for the scenario's players, whichever optional rules they switch on. Throws Refusal.
[[nodiscard]] World generatedWorld(const Scenario& scenario, Grid grid, Seed seed);

/// Moves a home, with its three hexes and its river. Throws Refusal.
[[nodiscard]] World withHomeIn(const Scenario& scenario, const World& world, PlayerId player,
                               HexId home);

/// As RuleSet::complete: adds a map to a scenario that gives none, or only its size.
[[nodiscard]] Json withMap(const JsonReader& json, Seed seed);

} // namespace thorns::chronopia
