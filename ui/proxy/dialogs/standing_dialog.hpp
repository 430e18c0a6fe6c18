#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::proxy {

void askForStandingOrders(const Workbench& bench);
/// Whether the program may roll.
void askAboutDice(const Workbench& bench);

} // namespace thorns::proxy
