#pragma once

#include "core/campaign/game.hpp"
#include "rules/crown/model/state.hpp"

// What the two players of a battle are told.
namespace thorns::crown {

/// What holds where the organiser has set nothing: the scenario's word, or else our own.
[[nodiscard]] std::string usualSetting(const State& state, Setting setting);
[[nodiscard]] std::string settingOf(const State& state, Setting setting);
/// "Scenario type", "Result reported by".
[[nodiscard]] std::string labelOf(Setting setting);

/// Each throws Refusal where there is nothing for it. Only a viewer who is not the public gets the
/// password.
[[nodiscard]] Post setUpPost(const State& state, const ReportRequest& request);
[[nodiscard]] Post reminderPost(const State& state, const ReportRequest& request);

} // namespace thorns::crown
