#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::proxy {

void askForStandingOrders(const Workbench& workbench);
/// Whether the program may roll.
void askAboutDice(const Workbench& workbench);

} // namespace thorns::proxy
