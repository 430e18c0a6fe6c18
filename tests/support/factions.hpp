#pragma once

#include "core/json/json.hpp"

// Scenarios for the campaign of many factions.
namespace thorns::test {

/// Ash, Elm, Oak and Yew, with the neutral Moor and Hub between them. It lasts three rounds.
[[nodiscard]] Json groveScenario();

/// Nine factions are dealt six each of 64 Strongholds, and attack three times in each of 30 rounds.
[[nodiscard]] Json largestRoundsScenario();

} // namespace thorns::test
