#pragma once

#include "cli/invocation.hpp"

#include <QStringList>

namespace thorns::cli {

enum class ExitCode : std::uint8_t { Success = 0, Refused = 1, WrongUsage = 2 };

/// Runs thorns-cli. `arguments` are those after the program's name.
[[nodiscard]] ExitCode run(const QStringList& arguments, Streams streams);

} // namespace thorns::cli
