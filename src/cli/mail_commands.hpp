#pragma once

#include "cli/commands.hpp"

namespace thorns::cli {

/// send and receive.
[[nodiscard]] std::vector<Command> commandsForMail();

} // namespace thorns::cli
