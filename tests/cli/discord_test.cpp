#include "storage/discord/webhook.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/discord.hpp"
#include "support/organiser.hpp"

#include <QTest>

namespace thorns::test {
namespace {

struct Channel : Terminal {
    Channel() { qputenv("THORNS_WEBHOOK", QByteArray::fromStdString(discord.address())); }
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel() { qunsetenv("THORNS_WEBHOOK"); }

    /// Returns what it says.
    std::string post(int code = 0, const std::string& options = {}) const { // NOLINT(*-nodiscard)
        const Finished posted = run("post FILE " + options);
        CAPTURE(posted.err);
        CHECK(posted.code == code);
        CHECK_THAT(posted.out + posted.err, !has(DiscordStandIn::token));
        return posted.out + posted.err;
    }

    DiscordStandIn discord;
};

} // namespace

TEST_CASE("Only Discord's own addresses and loopback are webhooks") {
    const auto refusal = [](const std::string& address) {
        return refusalOf([&] { (void)storage::Webhook(QString::fromStdString(address)); });
    };
    for (const std::string start :
         {"https://discord.com", " https://discordapp.com", "http://localhost:8080"}) {
        CHECK(refusal(start + "/api/webhooks/1/secret?thread_id=7") == "accepted");
    }
    for (const std::string start :
         {"http://discord.com", "https://discord.com.example.org",
          "https://discord.com@example.org", "https://discord.com:8443", "https://notdiscord.com",
          "http://127.0.0.1.example.org", "https://discord.com/.."}) {
        CHECK_THAT(refusal(start + "/api/webhooks/1/secret"),
                   has("not the address") && !has("secret"));
    }
    const storage::Webhook thread(
        QStringLiteral("https://discord.com/api/webhooks/1/t?thread_id=7"));
    CHECK(thread.urlFor(QStringLiteral("9")).toString() ==
          u"https://discord.com/api/webhooks/1/t/messages/9?thread_id=7");
}

TEST_CASE_METHOD(Channel,
                 "Discord gets the standings edited in place and each piece of news once") {
    play("player amalric @everyone\nset password hunter2");
    CHECK_THAT(post(0, "--preview"), has("How to win") && has("nothing was sent"));
    CHECK(discord.requests() == 0);
    post();
    play("attack tripoli from beirut\nresult amalric 60-59\nattack tripoli from krak");
    CHECK_THAT(post(), has("1 message of news, with the map"));
    REQUIRE(discord.messages().size() == 3);
    CHECK(discord.messages()[0].edits == 1);
    CHECK_THAT(discord.messages()[0].text, has("wins 60-59"));
    CHECK_THAT(discord.messages()[2].text,
               has("wins 60-59") && has("Tripoli from Krak") && has("Module"));
    CHECK(discord.messages()[2].hasPicture);
    play("set password another");
    CHECK_THAT(post(), has("up to date"));
    REQUIRE(run("undo FILE").code + run("undo FILE").code == 0);
    post();
    play("attack tripoli from krak");
    post();
    CHECK(discord.messages().size() == 3);
    CHECK_THAT(discord.allText(), !has("hunter2") && !has("@everyone"));
    CHECK_THAT(contentsOf(file) + contentsOf(file + QStringLiteral(".discord")),
               !has(DiscordStandIn::token));
}

TEST_CASE_METHOD(Channel, "A long log grows and shrinks by whole messages on Discord") {
    post();
    play(exampleOrders());
    discord.deleteFirstMessage();
    discord.answerWith(discord.requests() + 2, 429, R"({"retry_after": 0.05})");
    post();
    CHECK(occurrences(discord.allText(), "Standings") == 1);
    CHECK(occurrences(discord.allText(), "Honours") == 1);
    const std::size_t many = discord.messages().size();
    REQUIRE(run("restore FILE 2").code == 0);
    post();
    CHECK(discord.messages().size() < many);
}

TEST_CASE_METHOD(Channel, "A failure on Discord says what was sent and the next try goes on") {
    const auto [status, body, cause] = GENERATE(table<int, std::string, std::string>(
        {{500, "{}", "status 500"},
         {307, "{}", "status 307"},
         {429, R"({"retry_after": 600.5})", "in 11 minutes"}}));
    discord.answerWith(2, status, body);
    CHECK_THAT(post(1), has(cause) && has("Sent: 1 message of the standings") &&
                            has("Not sent: 1 message of news"));
    CHECK(discord.requests() == 2);
    post();
    CHECK(discord.messages().size() == 2);
}

TEST_CASE_METHOD(Channel, "News that Discord did not answer is not sent twice") {
    discord.answerWith(2, 0);
    CHECK_THAT(post(1), has("may not have arrived"));
    CHECK_THAT(post(), has("up to date"));
    CHECK(discord.messages().size() == 2);
}

TEST_CASE_METHOD(Channel, "A webhook that is gone is not tried again") {
    discord.answerWith(1, 404, R"({"code": 10015})");
    CHECK_THAT(post(1), has("no longer has this webhook") && has("Nothing was sent"));
    CHECK_THAT(post(1), has("no longer exists"));
    CHECK(discord.requests() == 1);
}

TEST_CASE_METHOD(Channel, "Discord gets only the public view of every rule set") {
    const auto [rules, orders] = GENERATE(table<std::string, std::string>(
        {{"chronopia", "muster elves: MOON-GUARD, 10 models, cost 90\ndone\nnote First"},
         {"war-by-proxy", "roll\nnote First"}}));
    file = folder.path("other.thorns");
    REQUIRE(run("new FILE --rules " + rules).code == 0);
    play(orders);
    CHECK_THAT(post(1, "--for referee"), has("only the public's view"));
    post();
    play("note Second");
    post();
    CHECK_THAT(discord.messages().back().text, has("Second") && !has("First"));
    CHECK_THAT(discord.allText(), !has("MOON-GUARD"));
}

TEST_CASE_METHOD(Organiser,
                 "The window posts to Discord after a preview and remembers the address") {
    const DiscordStandIn discord;
    begin("attack tripoli from beirut");
    CHECK_FALSE(canPress("Post to Discord…"));
    choose("Format", "Discord");
    press("Post to Discord…");
    fillIn("The channel's webhook address", "https://example.org/hook");
    CHECK_FALSE(canPress("Post it"));
    fillIn("The channel's webhook address", discord.address());
    CHECK(discord.requests() == 0);
    const auto post = [&] {
        press("Post it");
        REQUIRE(
            QTest::qWaitFor([&] { return screen().find("Post it") == std::string::npos; }, 60'000));
    };
    post();
    CHECK(discord.messages().size() == 2);
    press("Undo");
    press("Post to Discord…");
    CHECK_THAT(screen(), has("edited in place") && !has("news"));
    post();
    CHECK(discord.messages().front().edits == 1);
}

} // namespace thorns::test
