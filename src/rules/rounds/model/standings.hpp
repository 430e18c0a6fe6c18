#pragma once

#include "rules/rounds/model/state.hpp"

namespace thorns::rounds {

struct Standing {
    Faction faction{};
    Shields shields;
    int points = 0;
    /// The names of those that it holds whole.
    std::vector<std::string> regions;
};

/// One for each faction, in the scenario's order.
[[nodiscard]] std::vector<Standing> standingsOf(const State& state);
/// The same with the most points first.
[[nodiscard]] std::vector<Standing> rankingOf(const State& state);
/// Those with the most points. More than one at the end make a draw.
[[nodiscard]] std::vector<Faction> leadersOf(const State& state);

/// Those that hold a Stronghold.
[[nodiscard]] std::vector<Faction> factionsIn(const State& state);

} // namespace thorns::rounds
