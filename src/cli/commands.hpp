#pragma once

#include "cli/invocation.hpp"

#include <string_view>
#include <vector>

namespace thorns::cli {

struct Command {
    struct Option {
        const char* name;
        /// Empty for a flag.
        const char* valueName;
        const char* help;
    };

    std::string_view name;
    /// Positional arguments as help shows them. Those in brackets may be left out.
    std::vector<std::string_view> arguments;
    std::string_view help;
    std::vector<Option> options;
    /// Throws Refusal or UsageError.
    void (*run)(const Invocation&);
};

inline constexpr Command::Option toFile{
    "output", "FILE", "Write to this file, not to the screen. Never over a campaign."};

[[nodiscard]] std::vector<Command> commandsForStarting();
[[nodiscard]] std::vector<Command> commandsForPlaying();
[[nodiscard]] std::vector<Command> commandsForGoingBack();
[[nodiscard]] std::vector<Command> commandsForMail();
[[nodiscard]] std::vector<Command> commandsForPublishing();
[[nodiscard]] std::vector<Command> commandsForDiscord();

/// All of them, in the order of the help.
[[nodiscard]] const std::vector<Command>& commands();

} // namespace thorns::cli
