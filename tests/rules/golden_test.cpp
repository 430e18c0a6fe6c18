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

} // namespace thorns::test
