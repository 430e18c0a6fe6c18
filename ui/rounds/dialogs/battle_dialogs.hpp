#pragma once

#include "rules/rounds/model/state.hpp"
#include "shell/rule_set_ui.hpp"

namespace thorns::rounds {

// The forms for one battle of the present round.
void askForRuling(const Workbench& workbench, StrongholdId target, std::optional<Score> typed);
/// Its map type, its armies and a stand-in.
void askForSetUp(const Workbench& workbench, StrongholdId target);

} // namespace thorns::rounds
