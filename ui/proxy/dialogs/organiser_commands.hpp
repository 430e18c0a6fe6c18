#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::proxy {

/// A ruling, a note, and a change of player.
[[nodiscard]] std::vector<OrganiserCommand> organiserCommands();

} // namespace thorns::proxy
