#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::rounds {

[[nodiscard]] std::vector<OrganiserCommand> organiserCommands();

void askForOrder(const Workbench& workbench);

} // namespace thorns::rounds
