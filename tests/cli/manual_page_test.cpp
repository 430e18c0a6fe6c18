#include "cli/commands.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace thorns::test {

TEST_CASE("the manual page has every command with its arguments and options") {
    const std::string page = contentsOf(projectFile("resources/man/thorns-cli.1"));
    for (const cli::Command& command : cli::commands()) {
        std::string heading = "\n.Ss " + std::string(command.name);
        for (const std::string_view argument : command.arguments) {
            heading.append(" ").append(argument);
        }
        CAPTURE(heading);
        const std::size_t start = page.find(heading);
        REQUIRE(start != std::string::npos);
        const std::string section = page.substr(start, page.find("\n.Ss ", start + 1) - start);
        for (const cli::Command::Option& option : command.options) {
            const std::string value = option.valueName;
            CHECK_THAT(section, has("Fl -" + std::string(option.name) +
                                    (value.empty() ? "\n" : " Ar " + value)));
        }
    }
}

} // namespace thorns::test
