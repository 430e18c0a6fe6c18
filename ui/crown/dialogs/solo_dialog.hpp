#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::crown {

void askForSolo(const Workbench& workbench);

} // namespace thorns::crown
