#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::field_of_glory {

void askForDeadline(const Workbench& workbench);
/// The same form, with a week more.
void askForExtension(const Workbench& workbench);

} // namespace thorns::field_of_glory
