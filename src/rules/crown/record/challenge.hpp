#pragma once

#include "core/campaign/game.hpp"
#include "rules/crown/model/state.hpp"
#include "rules/field_of_glory/record/lobby.hpp"

// What the two players of a battle are told.
namespace thorns::crown {

/// What to pick in the game, as far as the scenario says.
[[nodiscard]] Line armyListsText(const Board& board, Faction faction, std::optional<AllyId> ally);
[[nodiscard]] std::string usualMessage(const State& state);

/// Each throws Refusal where there is nothing for it. Only a viewer who is not the public gets the
/// password.
[[nodiscard]] Post setUpPost(const State& state, const ReportRequest& request);
[[nodiscard]] Post reminderPost(const State& state, const ReportRequest& request);

} // namespace thorns::crown
