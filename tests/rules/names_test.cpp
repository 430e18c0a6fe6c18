#include "core/text/strings.hpp"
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

TEST_CASE_METHOD(Terminal, "Text that is read as Windows-1252 says so and shows what it became") {
    const Finished cyrillic = run("play FILE", "player amalric \xC8\xE2\xE0\xED");
    CHECK(cyrillic.code == 0);
    CHECK_THAT(cyrillic.err, has("Windows-1252") && has("\"Èâàí\""));
    CHECK_THAT(run("play FILE", "player amalric Иван").err, !has("1252"));

    folder.write("campaign.json",
                 replaced(QString::fromStdString(contentsOf(file)).toLatin1().toStdString(), "????",
                          "Ivan"));
    CHECK_THAT(run("status FILE").err, has("Windows-1252"));
    CHECK_THAT(run("import other.thorns -", "Ren\xE9 attacks").err, has("\"René\""));
}

} // namespace thorns::test
