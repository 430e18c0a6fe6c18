#include "core/campaign/thread_import.hpp"
#include "rules/crown/crown_game.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

/// With the tag "thorns", on 5 January 2027.
Table withOpenDice() {
    Campaign campaign = storage::standardCampaign(crown::ruleSet());
    campaign.setOpenDice(OpenDice{"thorns", campaign.openDice()->sha256});
    campaign.setToday(parseDate("2027-01-05"));
    return Table(campaign);
}

} // namespace

TEST_CASE("Open dice are the first decimal digits of a hash with 0 as 10") {
    Dice dice(Seed{1}, 0,
              OpenDice{"tag", [](const std::string&) { return std::string("ab0cf7e3"); }});
    dice.drawFrom("1163 1");
    CHECK(dice.line() == "tag 1163 1");
    CHECK(dice.roll(10) == 10);
    CHECK(dice.roll(10) == 7);
}

TEST_CASE("A battle's dice come from the day or the last score and from no choice") {
    // By sha256sum, these two lines give 25240b17 and 84d51511.
    Table table = withOpenDice().play("attack tripoli from beirut");
    CHECK(table.at("battle/dice_from") == "thorns 1163 1 2027-01-05");
    CHECK(table.at("battle/dice") == Json::array({2, 5}));
    CHECK_THAT(table.post("text", std::nullopt, PostKind::SetUp),
               has("\"thorns 1163 1 2027-01-05\" into any SHA-256 calculator"));
    CHECK_THAT(table.post("text"), has("tag, thorns."));
    table.play("result amalric 61-53");
    for (const std::string& attack : table.orders()) {
        const Table next = Table(table).play(attack);
        CHECK(next.at("battle/dice_from") == "thorns 1163 2 61-53");
        CHECK(next.at("battle/dice/0") == 8);
    }
}

TEST_CASE("A correction and a saved file keep old rolls with their lines") {
    Table table = withOpenDice().play("attack tripoli from beirut\nresult amalric 61-53\nattack "
                                      "tripoli from krak\ncorrect 1163 1 result amalric 60-59");
    CHECK(table.at("battle/dice_from") == "thorns 1163 2 61-53");
    Table opened(storage::parseFile(storage::campaignFile(table.campaign), Seed{}).campaign);
    CHECK(opened.status() == table.status());
    CHECK(opened.play("result bohemond 60-20\ndone\nattack tripoli from beirut")
              .at("battle/dice_from") == "thorns 1163 3 60-20");
}

TEST_CASE_METHOD(Terminal, "Only a new campaign without a seed has open dice") {
    play("attack tripoli from beirut");
    CHECK_FALSE(status()["battle"].contains("dice_from"));
    CHECK_FALSE(fixture("format-2/campaign").campaign.openDice());
    file = folder.path("new.thorns");
    REQUIRE(run("new FILE").code == 0);
    play("attack tripoli from beirut");
    CHECK(occurrences(status()["battle"]["dice_from"], R"(^[a-z]{6} 1163 1 \d{4}-\d\d-\d\d$)") ==
          1);
}

TEST_CASE("Dice that were rolled on a forum carry their link") {
    const std::string address = "https://forum.example/index.php?topic=4;start=2#p9";
    Table table("attack tripoli from beirut\ndice 2, 7 " + address + " # so\nresult amalric 60-59");
    CHECK_THAT(table.post("text"), has("Dice: " + address));
    table.play("correct 1163 1 dice 9 " + address + "x; result amalric 61-59");
    const Table opened(storage::parseFile(storage::campaignFile(table.campaign), Seed{}).campaign);
    const ThreadImport read =
        crown::ruleSet().threads->import(Table().campaign, opened.post("phpbb"), {});
    CHECK_THAT(Table(read.campaign).post("text"),
               has("Dice: " + address + "x\n") && has("wins 61-59"));
    CHECK(Table("attack tripoli from beirut\ndice 9 # by Bob").at("battle/dice/0") == 9);
}

} // namespace thorns::test
