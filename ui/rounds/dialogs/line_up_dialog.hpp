#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::rounds {

/// Takes a map, the factions and the length of a campaign, and shows a deal.
void askForLineUp(const ScenarioToEdit& request);

} // namespace thorns::rounds
