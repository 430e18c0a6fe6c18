#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::crown {

void askForDeadline(const Workbench& workbench);
/// The same form, with a week more.
void askForExtension(const Workbench& workbench);

} // namespace thorns::crown
