#include "support/catch.hpp"
#include "support/command_line.hpp"

// The posts and statuses of the examples.
namespace thorns::test {
namespace {

struct Example : Terminal {
    /// Plays the example up to, but not including, the first order that starts with `until`.
    void start(const std::string& rules, const std::string& until = "never") {
        file = folder.path(until + ".thorns");
        REQUIRE(run("new FILE --seed 1163 --title Example --rules " + rules).code == 0);
        const std::string orders = contentsOf(projectFile("data/examples/" + rules + ".orders"));
        play(orders.substr(0, orders.find("\n" + until)));
    }

    void check(const std::string& command, const std::string& golden) const {
        CAPTURE(command);
        REQUIRE(run(command + " --output out").code == 0);
        CHECK(contentsOf(folder.path("out")) ==
              contentsOf(projectFile("tests/fixtures/posts/" + golden)));
    }

    void checkEachFormat(const std::string& golden, const std::string& turn) const {
        for (const std::string format : {"phpbb", "xenforo", "discord", "markdown"}) {
            check(
                std::string("export FILE --format ").append(format).append(" --turn ").append(turn),
                std::string(golden).append("/").append(format).append(".txt"));
        }
        check("export FILE --format text", golden + "/text.txt");
        check("export FILE --format csv", golden + "/csv.csv");
        check("export FILE --format text --kind latest", golden + "/latest.txt");
        check("status FILE --for referee", golden + "/status.txt");
        check("status FILE --json --for referee", golden + "/status.json");
    }
};

} // namespace

TEST_CASE_METHOD(Example, "War by Proxy gives its golden posts and statuses") {
    start("war-by-proxy");
    checkEachFormat("proxy", "1");
    start("war-by-proxy", "lose");
    check("status FILE --json --for referee", "proxy/battle-status.json");
    check("orders FILE --for referee", "proxy/battle-orders.txt");
}

TEST_CASE_METHOD(Example, "Chronopia gives its golden posts and statuses") {
    start("chronopia");
    checkEachFormat("chronopia", "6");
    check("export FILE --format text --for referee", "chronopia/referee.txt");
    check("export FILE --format text --for elves", "chronopia/elves.txt");
    check("status FILE --json --for elves", "chronopia/elves-status.json");
    start("chronopia", "result");
    check("status FILE --json --for referee", "chronopia/battle-status.json");
    check("orders FILE --for referee", "chronopia/battle-orders.txt");
    check("export FILE --format text --kind set-up --for referee", "chronopia/set-up.txt");
}

TEST_CASE_METHOD(Example, "Many factions give their golden posts and statuses") {
    start("rounds", "# Round 4");
    for (const std::string format : {"phpbb", "xenforo", "discord", "markdown"}) {
        check("export FILE --round 3 --format " + format, "rounds/" + format + ".txt");
    }
    for (const std::string kind : {"campaign", "latest", "options"}) {
        check("export FILE --format text --kind " + kind, "rounds/" + kind + ".txt");
    }
    start("rounds", "result");
    check("export FILE --format text --kind set-up --for referee", "rounds/set-up.txt");
    check("export FILE --format text --kind reminder", "rounds/reminder.txt");
    start("rounds");
    check("export FILE --format text --kind finale", "rounds/finale.txt");
    check("status FILE --json", "rounds/status.json");
}

TEST_CASE_METHOD(Example, "The command line deals a map among the factions that it is given") {
    file = folder.path("dealt.thorns");
    REQUIRE(run("new FILE --rules rounds --map holy-land --factions North,South").code == 0);
    const Json status = Json::parse(run("status FILE --json").out);
    CHECK(status["factions"]["north"]["strongholds"].size() == 7);
    CHECK(status["factions"]["north"]["shields"] == status["factions"]["south"]["shields"]);
    CHECK_THAT(run("new other --rules rounds --map mars").err, has("western-europe or holy-land"));
    CHECK_THAT(run("new other --rules rounds --factions Solo").err, has("2 to 9 factions"));
    CHECK_THAT(run("new other --factions North,South").err, has("--rules rounds"));
}

} // namespace thorns::test
