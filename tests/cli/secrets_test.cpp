#include "support/catch.hpp"
#include "support/command_line.hpp"

#include <QProcess>

// With no option, nothing that thorns-cli prints is secret.
namespace thorns::test {
namespace {

/// All that each command prints, on both streams.
std::string printedBy(const Terminal& terminal, const std::vector<std::string>& commands,
                      const std::string& reader) {
    std::string printed;
    for (const std::string& command : commands) {
        const Finished finished = terminal.run(command + reader);
        CAPTURE(command, finished.err);
        CHECK(finished.code != 2);
        printed.append(finished.out).append(finished.err);
    }
    return printed;
}

const std::vector<std::string> showingSecrets{"status FILE --json", "steps FILE", "undo FILE",
                                              "redo FILE",
                                              "play FILE --json --preview --order \"note hello\""};
const std::vector<std::string> otherCommands{"status FILE",  "orders FILE",
                                             "suggest FILE", "backups FILE",
                                             "export FILE",  "export FILE --kind set-up"};

} // namespace

TEST_CASE_METHOD(Terminal, "No command prints a secret unless it is for the referee") {
    const bool isChronopia = GENERATE(false, true);
    if (isChronopia) {
        file = folder.path("land.thorns");
        REQUIRE(run("new FILE --rules chronopia --seed 1").code == 0);
    }
    play(isChronopia ? "muster elves: swordfish, 10 models, cost 90\ndone\ndone\ndone\ndone\ndone\n"
                       "sheet elves: train elves: swordfish, MW 1"
                     : "set password swordfish\nattack tripoli from beirut\nresult amalric 9-9\n"
                       "attack beirut from tripoli\nresult amalric 9-9\n"
                       "attack tripoli from beirut\nset password swordfish2");
    std::vector<std::string> commands = showingSecrets;
    commands.emplace_back(isChronopia ? "snapshot FILE --turn 1" : "snapshot FILE --year 1163");
    for (const std::string& command : commands) {
        CAPTURE(command);
        CHECK_THAT(printedBy(*this, {command}, " --for referee"), has("swordfish"));
    }
    CHECK_THAT(printedBy(*this, commands, "") + printedBy(*this, otherCommands, ""),
               !has("swordfish"));
}

TEST_CASE_METHOD(Terminal, "A command with no public answer refuses and names the option") {
    REQUIRE(run("new land.thorns --rules chronopia").code == 0);
    for (const char* command : {"orders land.thorns", "snapshot land.thorns --turn 1"}) {
        const Finished refused = run(command);
        CHECK(refused.code == 1);
        CHECK_THAT(refused.err, has("--for referee"));
    }
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Terminal, "Output that is lost fails a command only if nothing was saved") {
    const auto codeOf = [&](const QStringList& arguments) {
        QProcess process;
        process.setStandardOutputFile(QStringLiteral("/dev/full"));
        process.start(builtProgram(THORNS_CLI_PROGRAM), arguments);
        REQUIRE(process.waitForFinished());
        return process.exitCode();
    };
    CHECK(codeOf({QStringLiteral("play"), file, QStringLiteral("--json"),
                  QStringLiteral("--order=attack tripoli from beirut")}) == 0);
    CHECK(status()["phase"] == "battle");
    CHECK(codeOf({QStringLiteral("status"), file}) == 1);
}
#endif

} // namespace thorns::test
