#pragma once

#include "shell/rule_set_ui.hpp"

// What an organiser does beside the moves of the game. Each opens one form.
namespace thorns::crown {

[[nodiscard]] std::vector<OrganiserCommand> organiserCommands();

void askForRuling(const Workbench& bench);
void askForDeadline(const Workbench& bench);

} // namespace thorns::crown
