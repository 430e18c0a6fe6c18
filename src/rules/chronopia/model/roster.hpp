#pragma once

#include "rules/chronopia/model/scenario.hpp"

// What rosters are worth, and which are legal.
namespace thorns::chronopia {

[[nodiscard]] int priceOf(const Scenario& scenario, Bearer bearer);
/// The points include its bearers, its spells and its training.
[[nodiscard]] int pointsOf(const Scenario& scenario, const Unit& unit);
[[nodiscard]] int pointsOf(const Scenario& scenario, const Roster& roster);
[[nodiscard]] int leadershipOf(const Scenario& scenario, const Unit& unit);

[[nodiscard]] Objection whyIllegal(const Scenario& scenario, const Roster& roster);
/// Whether the two would make a legal army.
[[nodiscard]] bool areLegalTogether(const Scenario& scenario, const Roster& one,
                                    const Roster& other);
/// Leaves out those from temples.
[[nodiscard]] Allowance limitedIn(const Roster& roster);

/// A sentence, if the same unit's models have another cost among those that are known.
[[nodiscard]] std::string doubtAboutCost(const Unit& unit, const Roster& known);

[[nodiscard]] Roster together(Roster one, const Roster& other);
/// Gives a number to each name that is taken, or that comes twice.
[[nodiscard]] Roster namedApart(Roster units, const Roster& taken);

} // namespace thorns::chronopia
