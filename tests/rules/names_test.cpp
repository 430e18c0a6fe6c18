#include "core/campaign/thread_import.hpp"
#include "core/text/strings.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/realm.hpp"

namespace thorns::test {

TEST_CASE("A Stronghold and a player are found by a name in any script") {
    Json scenario = standardScenario();
    for (Json& stronghold : scenario["strongholds"]) {
        stronghold["name"] = stronghold["id"] == "tripoli"  ? "Триполи"
                             : stronghold["id"] == "beirut" ? "Ștefan"
                                                            : stronghold["name"];
    }
    Table table = Table::on(scenario);
    table.play("player amalric Иван\nattack триполи from stefan");
    CHECK(table.campaign.steps().back().order == "attack tripoli from beirut");
    CHECK(viewerNamed(table.campaign.game(), "иван").seat == "amalric");
}

// The first release told these names apart, and its files may rely on that.

TEST_CASE("Strongholds whose names differ only in a Cyrillic accent stay apart") {
    Json scenario = standardScenario();
    for (Json& stronghold : scenario["strongholds"]) {
        stronghold["name"] = stronghold["id"] == "tripoli"  ? "Бой"
                             : stronghold["id"] == "beirut" ? "Бои"
                                                            : stronghold["name"];
    }
    CHECK(Table::on(scenario).play("attack Бой from Бои").campaign.steps().back().order ==
          "attack tripoli from beirut");
}

TEST_CASE("Units whose names differ only in Cyrillic case stay apart") {
    Realm realm;
    realm.rule("roster elves 1: Луки, 8 models, cost 20; луки, 5 models, cost 20; Hero, "
               "individual, cost 70");
    CHECK(realm.army("elves 1")["units"][1]["unit"] == "луки, 5 models, cost 20");
}

TEST_CASE_METHOD(Terminal, "Text that is not Unicode is refused with its line") {
    const std::string cyrillic = "note one\r\nplayer amalric \xC8\xE2\xE0\xED";
    const std::string before = contentsOf(file);
    for (const char* command : {"play FILE", "import other.thorns -", "receive FILE"}) {
        const Finished refused = run(command, cyrillic);
        CHECK(refused.code == 1);
        CHECK_THAT(refused.err, has("thorns-cli: line 2: ") && has("Save it as UTF-8"));
    }
    CHECK(contentsOf(file) == before);
    folder.write("campaign.json", replaced(before, R"("title": ")", "\"title\": \"\xE9"));
    CHECK_THAT(run("status FILE").err, has("line 5: ") && has("Save it as UTF-8"));
}

TEST_CASE("The limit of an order counts characters and not bytes") {
    std::string text;
    for (int letters = 0; letters < 3000; ++letters) {
        text += "ж";
    }
    CHECK(Table("set introduction " + text).at("settings/introduction") == text);
    CHECK_THAT(Table().refusal("set introduction ж" + text), has("this one has 3001"));
}

TEST_CASE("Renaming respells a team's player in the whole log and keeps the turn") {
    Table table("team amalric Alcie, Carol\nteam bohemond Bruno, Dan\n"
                "attack tripoli from beirut\nresult amalric 61-53\nrename alcie to Alice");
    CHECK_THAT(table.post("text"), has("1. Amalric (Alice): attacks") && !has("Alcie"));
    CHECK(occurrences(table.post("text"), "Alice +Amalric +1 +1 +0 +0 +61 +53\n") == 1);
    CHECK(table.at("players/amalric") == "Carol");
    CHECK_THAT(table.refusal("rename Karol to Caroline"), has("Did you mean Carol?"));
    table.campaign.undo();
    CHECK_THAT(table.post("text"), has("Alcie") && !has("Alice"));
}

TEST_CASE("Every rule set renames a player and warns of one on two sides") {
    const RuleSet& rules = *ruleSets()[GENERATE(range(std::size_t{0}, ruleSets().size()))];
    Table table(storage::standardCampaign(rules, Seed{1}));
    const std::vector<Seat> seats = table.campaign.game().seats();
    table.play(playerOrder(seats[0], "Alcie") + "\nrename Alcie to Alice");
    CHECK(table.campaign.game().seats()[0].player == "Alice");
    CHECK_THAT(table.post("text"), !has("Alcie"));
    table.play(playerOrder(seats[1], "alice"));
    CHECK_THAT(table.campaign.steps().back().remarks.at(0), has("Alice is on both sides"));
}

TEST_CASE("A correction says who fought") {
    Table table("team amalric Alice, Carol\nattack tripoli from beirut\nresult amalric 61-53\n"
                "correct 1163 1 field amalric carol");
    CHECK_THAT(table.post("text"), has("1. Amalric (Carol): attacks"));
    CHECK(occurrences(table.post("text"), "Alice +Amalric( +0){6}\n") == 1);
}

TEST_CASE("A name with a comma is one player and a long name stands whole") {
    const Table table("team amalric \"Smith, John\", TheGreatUnwashed");
    CHECK(table.at("teams/amalric") == Json{"Smith, John", "TheGreatUnwashed"});
    CHECK(occurrences(table.post("phpbb"), "\nTheGreatUnwashed +Amalric( +0){6}") == 1);
    const ThreadImport read = crown::ruleSet().threads->import(
        Table().campaign, Table(table).play("attack tripoli from beirut").post("phpbb"), {});
    CHECK(Table(read.campaign).at("teams") == table.at("teams"));
}

TEST_CASE("Each right-to-left name is isolated so that two keep their places") {
    const std::string opens = "\xE2\x81\xA8"; // NOLINT(misc-misleading-bidirectional)
    const std::string closes = "\xE2\x81\xA9";
    const Table table("team amalric صلاح, يوسف, Carol");
    CHECK_THAT(table.post("phpbb"),
               has(joined({opens, "صلاح", closes, ", ", opens, "يوسف", closes, ", Carol"}, "")));
    CHECK(table.at("teams/amalric/0") == "صلاح");
}

TEST_CASE("XenForo takes no name for Markdown") {
    const std::string name = GENERATE("_Raven_", "*Bob*", "~~x~~", "`y`");
    CHECK_THAT(Table("player amalric " + name).post("xenforo"), has("[PLAIN]" + name + "[/PLAIN]"));
}

TEST_CASE("An address is a link whatever marks stand around it") {
    const std::string note =
        GENERATE("here [https://a.org/one]", "“https://a.org/one” now", "Report:https://a.org/one",
                 "<https://a.org/one>", "«https://a.org/one», ‘yes’", "{https://a.org/one}.");
    Table table("attack tripoli from beirut\nnote " + note + "\nlink https://a.org/l?id[]=4");
    CHECK_THAT(table.post("phpbb"),
               has("[url]https://a.org/one[/url]") && has("[url]https://a.org/l?id%5B%5D=4[/url]"));
}

} // namespace thorns::test
