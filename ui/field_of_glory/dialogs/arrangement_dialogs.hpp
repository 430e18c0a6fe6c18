#pragma once

#include "shell/rule_set_ui.hpp"

// The forms for what an organiser settles beside the game. Each plays only what was changed.
namespace thorns::field_of_glory {

/// The introduction, the house rules and the address of the map's picture.
void askForWords(const Workbench& workbench);
void askForLobby(const Workbench& workbench);

} // namespace thorns::field_of_glory
