#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns {

/// Shows what a Discord channel lacks, and sends it on a click.
void askToPostToDiscord(const Workbench& workbench);

} // namespace thorns
