#pragma once

#include "core/campaign/game.hpp"
#include "rules/crown/model/state.hpp"
#include "rules/field_of_glory/record/lobby.hpp"

// What the two players of a battle are told.
namespace thorns::crown {

[[nodiscard]] std::string usualMessage(const State& state);

/// Each throws Refusal where there is nothing for it. Only a viewer who is not the public gets the
/// password.
[[nodiscard]] Post setUpPost(const State& state, const ReportRequest& request);
[[nodiscard]] Post reminderPost(const State& state, const ReportRequest& request);

} // namespace thorns::crown
