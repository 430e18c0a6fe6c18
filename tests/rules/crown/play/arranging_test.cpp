#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

Table playedOn(const std::string& day, Table table, const std::string& orders) {
    table.campaign.setToday(parseDate(day));
    return table.play(orders);
}

Table teamCampaign() {
    return playedOn("2027-01-03", Table(),
                    contentsOf(projectFile("tests/fixtures/examples/teams.orders")));
}

const std::string twoTeams = "team amalric Alice, Bob, Carol\nteam bohemond Dave, Erin\n";

} // namespace

TEST_CASE("A team fights in turn and goes on after whoever was fielded") {
    Table table(twoTeams + "attack tripoli from beirut");
    CHECK(table.at("battle/players") == Json{{"amalric", "Alice"}, {"bohemond", "Dave"}});
    table.play("result amalric 70-10");
    CHECK_THAT(table.post("text"), has("Amalric (Alice) is choosing the Prize"));
    table.play("field amalric carol\ndone\nattack tripoli from tartus");
    CHECK(table.at("battle/players") == Json{{"amalric", "Carol"}, {"bohemond", "Erin"}});
    table.play("field bohemond Dave\nresult amalric 20-20");
    CHECK(table.at("players") == Json{{"amalric", "Alice"}, {"bohemond", "Erin"}});
    CHECK_THAT(table.post("text"),
               has("Bohemond (Dave): attacks") && has("against Amalric (Carol) with"));
    CHECK_THAT(table.refusal("field amalric Dave"), has("is not in Amalric's team"));
    CHECK_THAT(table.refusal("team amalric Al, al"), has("twice"));
    CHECK_THAT(table.refusal("team amalric Al,,Bo"), has("cannot be empty"));
    CHECK_THAT(table.play("player amalric Zoe").refusal("field amalric Bob"), has("has no team"));
}

TEST_CASE("A result sentence knows who of a team fights") {
    Table table(twoTeams + "attack tripoli from beirut");
    CHECK_THAT(table.refusal("report Bob beats Dave 60-10"),
               has("It names Bob, but Alice fights this battle for Amalric"));
    CHECK(table.play("field amalric Bob\nreport Bob beats Dave 60-10").at("to_act") == "amalric");
}

TEST_CASE("The post has each player's record and a saved year carries it on") {
    const Table table = teamCampaign();
    // Alice won 52-13 and drew 20-20. Dave fought the same two battles.
    CHECK(occurrences(table.post("text"), "Alice +Amalric +2 +1 +1 +0 +72 +33\n") == 1);
    CHECK(occurrences(table.post("text"), "Dave +Bohemond +2 +0 +1 +1 +33 +72\n") == 1);
    CHECK(occurrences(table.post("text"), "Bob +Amalric( +0){6}\n") == 1);
    CHECK_THAT(Table("player amalric Alice\nattack tripoli from beirut\nresult amalric 60-59")
                   .post("text"),
               !has("Played"));

    Table next(storage::parseFile(storage::savedPeriodFile(table.campaign, 1163, Viewer::referee()),
                                  Seed{2})
                   .campaign);
    for (const char* key : {"teams", "settings", "usual_length", "players"}) {
        CHECK(next.at(key) == table.at(key));
    }
    next.play("field amalric Alice\nattack latakia from margat\nresult bohemond 60-50");
    CHECK(occurrences(next.post("text"), "Alice +Amalric +3 +1 +1 +1 +122 +93\n") == 1);
}

TEST_CASE("A deadline has an hour and a zone") {
    const std::string time = GENERATE("2027-01-31 20:00 +01:00", "2027-01-31T19:00:00Z",
                                      "2027-01-31 14:00 UTC-5", "2027-02-01 00:30 +0530");
    CHECK(Table("deadline " + time).at("due") == "2027-01-31T19:00:00Z");
}

TEST_CASE("Posts give a deadline's weekday and hour and Discord its own timestamp") {
    Table table("attack tripoli from beirut\ndeadline 2027-01-31 20:00 +01:00");
    for (const PostKind kind :
         {PostKind::Campaign, PostKind::SetUp, PostKind::Options, PostKind::Reminder}) {
        CHECK_THAT(table.post("phpbb", std::nullopt, kind),
                   has("Sunday 31 January 2027, 20:00 UTC+01:00"));
        CHECK_THAT(table.post("discord", std::nullopt, kind),
                   has("<t:1801422000:F> (<t:1801422000:R>)"));
    }
    CHECK_THAT(table.refusal("deadline 2027-01-31 20:00"), has("needs its zone"));
    CHECK_THAT(table.refusal("deadline 2027-01-31 24:00 +01:00"), has("cannot be read"));
    CHECK(table.play("deadline 2027-01-31").at("due").is_null());
    CHECK(table.play("result amalric 60-59").at("deadline").is_null());
}

TEST_CASE("The usual length gives each battle its deadline from the day of the attack") {
    Table table = playedOn("2027-01-03", Table(), "deadline usually 14 days 20:00 +01:00");
    CHECK(table.at("due").is_null());
    table = playedOn("2027-01-05", table, "attack tripoli from beirut");
    CHECK(table.at("due") == "2027-01-19T19:00:00Z");
    table = playedOn("2027-01-18", table, "result amalric 60-59\nattack tripoli from krak");
    table = playedOn("2027-01-25", table, "correct 1163 1 result amalric 60-58");
    CHECK(table.at("due") == "2027-02-01T19:00:00Z");
    CHECK_THAT(table.post("csv"), has("Dates: declared 5 January 2027, result 18 January 2027."));
    CHECK_THAT(table.post("text"), !has("Dates:"));
    CHECK_THAT(table.campaign.game().history()[1].detail, has(", on 18 January 2027"));
    CHECK(Table(storage::parseFile(storage::campaignFile(table.campaign), Seed{}).campaign)
              .status() == table.status());
}

TEST_CASE("No public post or status has the password") {
    const Table table = teamCampaign();
    for (const PostFormat& format : postFormats()) {
        for (const PostKind kind : {PostKind::Campaign, PostKind::Latest, PostKind::SetUp,
                                    PostKind::Options, PostKind::Reminder}) {
            CHECK_THAT(table.post(std::string(format.id), std::nullopt, kind), !has("swordfish"));
        }
    }
    CHECK_THAT(table.campaign.game().status({}).dump(), !has("swordfish"));
    const PostFormat& text = *findPostFormat("text");
    const Viewer erin = viewerNamed(table.campaign.game(), "Dave");
    CHECK_THAT(written(table.campaign.post(text, PostKind::SetUp, std::nullopt, erin), text, {}),
               has("Password: swordfish") && has("Turn limit: 30") &&
                   has("Scenario type: Open Battle\n") &&
                   has("Message: 1164, battle 1, Latakia, for Bob") &&
                   has("Result reported by: the victor"));
}

TEST_CASE("The lobby can be changed during a campaign and changed back") {
    Table table("attack tripoli from beirut\nset map size Medium");
    CHECK_THAT(table.post("text", std::nullopt, PostKind::SetUp), has("Map size: Medium\n"));
    CHECK_THAT(table.play("set map size none").post("text", std::nullopt, PostKind::SetUp),
               has("Map size: Wide (40 x 32)"));
    CHECK_THAT(table.refusal("set turn limit soon"), has("whole number"));
    CHECK_THAT(table.refusal("set picture map.png"), has("whole address"));
    CHECK_THAT(table.refusal("set weather fair"), has("WHAT can be introduction"));
}

TEST_CASE("A link or a note stands under its battle after the year has turned") {
    Table table(
        "attack tripoli from beirut\nresult amalric 20-20\nattack beirut from tripoli\n"
        "result amalric 20-20\nlink https://a.org/2\nnote Late\nattack tripoli from beirut\n"
        "link 1163 1 https://a.org/1\nannotate 1163 1 Later");
    CHECK(occurrences(table.post("text", 1163),
                      "Draw 20-20.\n +Report: https://a.org/1\n +Note: Later\n2\\. .*\n"
                      " +Report: https://a.org/2\n +Note: Late\n") == 1);
    CHECK_THAT(table.refusal("link 1163 3 https://a.org"), has("no battle 3 in 1163"));
    CHECK_THAT(table.refusal("link javascript:alert(1)"), has("cannot be read"));
    CHECK_THAT(Table().refusal("link https://a.org"), has("no attack has been declared"));
}

TEST_CASE("The program answers for its side and one Undo takes back both") {
    Table table("program plays bohemond\nattack tripoli from beirut");
    const Json before = table.status();
    const Table unaided("attack tripoli from beirut\nresult bohemond 70-10");
    table.play("result bohemond 70-10");
    const std::vector<Step>& steps = table.campaign.steps();
    REQUIRE(steps.size() == 5);
    CHECK(steps[3].order == unaided.campaign.game().suggestion()->order);
    CHECK_THAT(steps[4].remarks.at(0), has("Bohemond attacks") && has("for what it risks"));
    CHECK(table.at("phase") == "battle");
    const Json after = table.status();

    table = Table(storage::parseFile(storage::campaignFile(table.campaign), Seed{}).campaign);
    table.campaign.undo();
    CHECK(table.status() == before);
    table.campaign.redo();
    CHECK(table.status() == after);
}

TEST_CASE("A campaign can be played to its end on suggestions and results alone") {
    for (unsigned seed = 0; seed < 20; ++seed) {
        Table table("program plays both", Seed{seed});
        playAtRandom(table.campaign, seed, [&] {
            const Json phase = table.at("phase");
            REQUIRE((phase == "battle" || phase == "initiative" || phase == "over"));
        });
    }
}

TEST_CASE("A scratch copy rolls other dice and says what it is") {
    const Table table("player amalric Alice");
    Ids terrains;
    for (unsigned seed = 0; seed < 20; ++seed) {
        Table copy(table.campaign.scratchCopy(Seed{seed}));
        terrains.insert(copy.play("attack tripoli from beirut").at("terrain").get<std::string>());
        CHECK(copy.post("text").starts_with("What if: A Crown of Thorns"));
    }
    CHECK(terrains.size() > 2);
}

TEST_CASE("The usual deadline keeps its hour when the clocks change") {
    const Table usual =
        playedOn("2027-03-05", Table(), "deadline usually 14 days 20:00 Europe/London");
    // British Summer Time runs from 28 March to 31 October 2027.
    const auto [declared, due] =
        GENERATE(table<std::string, std::string>({{"2027-03-06", "2027-03-20T20:00:00Z"},
                                                  {"2027-03-20", "2027-04-03T19:00:00Z"},
                                                  {"2027-10-20", "2027-11-03T20:00:00Z"}}));
    const Table attacked = playedOn(declared, usual, "attack tripoli from beirut");
    CHECK(attacked.at("due") == due);
    // A replay needs no zone database, and so does not mind a zone that has since been dropped.
    const QByteArray file = storage::campaignFile(attacked.campaign).replace("London", "Atlantis");
    CHECK(Table(storage::parseFile(file, Seed{}).campaign).at("due") == due);
    CHECK_THAT(Table().refusal("deadline usually 7 days 20:00 Europe/Lundon"),
               has("Europe/London?"));
}

TEST_CASE("A reminder says that a deadline has passed only after its instant") {
    Table table("attack tripoli from beirut\ndeadline 2027-01-31 20:00 -08:00");
    const auto reminderAt = [&](const char* day, const char* instant) {
        table.campaign.setToday(parseDate(day), parseInstant(instant));
        return table.post("text", std::nullopt, PostKind::Reminder);
    };
    CHECK_THAT(reminderAt("2027-02-01", "2027-02-01T03:59:00Z"), !has("has passed"));
    CHECK_THAT(reminderAt("2027-01-31", "2027-02-01T04:01:00Z"), has("has passed"));
}

TEST_CASE("A saved year keeps the deadline and has the password only for the referee") {
    const Table table("set password swordfish\nattack tripoli from beirut\nresult amalric 20-20\n"
                      "attack beirut from tripoli\nresult amalric 60-30\n"
                      "deadline 2027-01-31 20:00 +01:00\ndone");
    const QByteArray year = storage::savedPeriodFile(table.campaign, 1163, {});
    CHECK(Table(storage::parseFile(year, Seed{}).campaign).at("due") == "2027-01-31T19:00:00Z");
    CHECK_FALSE(year.contains("swordfish"));
    CHECK(storage::savedPeriodFile(table.campaign, 1163, Viewer::referee()).contains("swordfish"));
}

TEST_CASE("A forfeit counts as won and lost but adds no casualties") {
    const Table table(twoTeams + "attack tripoli from beirut\nrule amalric wins because no show");
    CHECK(occurrences(table.post("text"), "Alice +Amalric +1 +1 +0 +0 +0 +0\n") == 1);
    CHECK(occurrences(table.post("text"), "Dave +Bohemond +1 +0 +0 +1 +0 +0\n") == 1);
}

} // namespace thorns::test
