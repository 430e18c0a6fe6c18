#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::field_of_glory {

void askForTeams(const Workbench& workbench);

} // namespace thorns::field_of_glory
