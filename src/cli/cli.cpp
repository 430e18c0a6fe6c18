#include "cli/cli.hpp"

#include "cli/campaign_access.hpp"
#include "cli/commands.hpp"
#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/wording.hpp"
#include "storage/paths.hpp"
#include "storage/saving.hpp"

#include <algorithm>
#include <sstream>

namespace thorns::cli {
namespace {

std::string helpRow(const std::string& term, std::string_view meaning) {
    constexpr std::size_t column = 24;
    return "  " + term + std::string(column - std::min(term.size(), column - 1), ' ') +
           std::string(meaning) + "\n";
}

std::string synopsis(const Command& command) {
    std::string text(command.name);
    for (const std::string_view argument : command.arguments) {
        text += " " + std::string(argument);
    }
    return text;
}

std::string generalHelp() {
    std::string text =
        "Usage: thorns-cli COMMAND FILE [options]\n\n"
        "Runs a campaign from scripts. The window, thorns, opens the same files.\n\n";
    for (const Command& command : commands()) {
        text += helpRow(synopsis(command), command.help);
    }
    return text + "\nFor a command's options: thorns-cli COMMAND --help\n"
                  "What is printed is public, unless --for names a player or the referee.\n"
                  "Exit codes: 0 done, 1 refused, 2 wrong usage.\n";
}

bool takesOption(const Command& command, std::string_view name) {
    return std::ranges::count(command.options, name, &Command::Option::name) > 0;
}

/// Every command takes --for. Some have their own words for it.
std::vector<Command::Option> optionsOf(const Command& command) {
    std::vector<Command::Option> options = command.options;
    if (!takesOption(command, "for")) {
        options.push_back(
            {"for", "PLAYER", "Who reads the output: a player or referee. Default: the public."});
    }
    return options;
}

std::string helpFor(const Command& command) {
    std::string text = "Usage: thorns-cli " + synopsis(command) + " [options]\n\n" +
                       std::string(command.help) + "\n";
    for (const Command::Option& option : optionsOf(command)) {
        text += helpRow("--" + std::string(option.name) + " " + option.valueName, option.help);
    }
    return text;
}

const Command& commandNamed(const std::string& name) {
    std::vector<std::string> known;
    for (const Command& command : commands()) {
        if (command.name == name) {
            return command;
        }
        known.emplace_back(command.name);
    }
    const auto nearest = nearestName(name, known);
    throw UsageError(inQuotes(name) + " is not a command." +
                     (nearest ? " Did you mean " + known[*nearest] + "?" : ""));
}

/// A script that saw a failure after a save would play the same orders again.
void reportLostOutput(const Invocation& call, const std::string& cause) {
    if (!call.hasSaved()) {
        throw Refusal(cause);
    }
    warn(call, "The campaign is saved, but the output is lost. " + cause);
}

/// The file gets the very bytes that standard output would, and only if the command succeeds.
void runIntoFile(const Command& command, const QCommandLineParser& parser, Streams streams,
                 const QString& output) {
    std::ostringstream document;
    const Invocation call(parser, {streams.in, document, streams.err});
    if (output.isEmpty()) {
        throw UsageError("--output takes the name of a file.");
    }
    // A damaged campaign cannot be told by what it holds.
    if (storage::realPath(output) == storage::realPath(call.file())) {
        throw Refusal(storage::shownPath(output) +
                      " is the campaign itself, and is left as it is. Choose another name.");
    }
    storage::checkExport(output);
    command.run(call);
    try {
        storage::saveExport(output, QByteArray::fromStdString(document.str()));
    } catch (const Refusal& refusal) {
        reportLostOutput(call, refusal.what());
    }
}

void runCommand(const Command& command, const QStringList& arguments, Streams streams) {
    QCommandLineParser parser;
    const QCommandLineOption help(QStringList{QStringLiteral("h"), QStringLiteral("help")});
    parser.addOption(help);
    for (const Command::Option& option : optionsOf(command)) {
        parser.addOption(
            {QString::fromLatin1(option.name), {}, QString::fromLatin1(option.valueName)});
    }
    // The command's name stands where the parser expects the program's.
    if (!parser.parse(arguments)) {
        throw UsageError(parser.errorText().toStdString());
    }
    if (parser.isSet(help)) {
        streams.out << helpFor(command);
        return;
    }
    const auto given = parser.positionalArguments().size();
    const auto required = std::ranges::count_if(
        command.arguments, [](std::string_view argument) { return !argument.starts_with('['); });
    if (given < required || given > std::ssize(command.arguments)) {
        throw UsageError("Write it as: thorns-cli " + synopsis(command));
    }
    const Invocation call(parser, streams);
    if (const auto output = takesOption(command, "output") ? call.text("output") : std::nullopt;
        output && *output != u"-") {
        runIntoFile(command, parser, streams, *output);
    } else {
        command.run(call);
        if (!streams.out.flush()) {
            reportLostOutput(call, "The output could not be written.");
        }
    }
}

} // namespace

ExitCode run(const QStringList& arguments, Streams streams) {
    if (arguments.isEmpty()) {
        streams.err << generalHelp();
        return ExitCode::WrongUsage;
    }
    const std::string name = arguments.front().toStdString();
    try {
        if (name == "--help" || name == "-h" || name == "help") {
            streams.out << generalHelp();
        } else if (name == "--version") {
            streams.out << "thorns-cli " THORNS_VERSION "\n";
        } else {
            runCommand(commandNamed(name), arguments, streams);
        }
        return ExitCode::Success;
    } catch (const UsageError& error) {
        streams.err << "thorns-cli: " << error.what() << "\nSee thorns-cli --help.\n";
        return ExitCode::WrongUsage;
    } catch (const Refusal& refusal) {
        streams.err << "thorns-cli: " << refusal.what() << '\n';
        return ExitCode::Refused;
    } catch (const std::bad_alloc&) {
        streams.err << "thorns-cli: There is not enough memory for that.\n";
        return ExitCode::Refused;
    }
}

} // namespace thorns::cli
