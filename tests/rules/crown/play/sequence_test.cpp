#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

const Ids seventeenShields{"antioch", "latakia", "saone", "margat", "tartus",   "krak",
                           "tripoli", "beirut",  "sidon", "tyre",   "beaufort", "amman"};

} // namespace

TEST_CASE("The faction with more Shields makes the year's first attack") {
    CHECK(Table().at("to_act") == "amalric");
    Ids twenty = seventeenShields;
    twenty.insert("acre");
    const Table table = Table::afterYear(1163, twenty);
    CHECK(table.at("year") == 1164);
    CHECK(table.at("to_act") == "bohemond");
}

TEST_CASE("With 17 Shields each the organiser names the first attacker or rolls") {
    Table table = Table::afterYear(1163, seventeenShields);
    CHECK(table.at("phase") == "initiative");
    CHECK(table.at("to_act").is_null());
    CHECK(table.orders() == Ids{"first amalric", "first bohemond", "first by lot"});
    CHECK_THAT(table.refusal("attack acre from tyre"), has("Both factions have 17 Shields"));

    CHECK(table.play("first bohemond").at("to_act") == "bohemond");
    CHECK_THAT(table.refusal("first amalric"), has("There is no tie"));
    for (const int lot : {1, 2}) {
        table.campaign.undo();
        table.campaign.replay({"first by lot", {lot}});
        CHECK(table.at("to_act") == (lot == 1 ? "amalric" : "bohemond"));
    }
}

TEST_CASE("An attack goes from an own Stronghold along a Road to an enemy one") {
    Table table;
    CHECK(table.orders() == Ids{"attack tripoli from beirut"});
    CHECK(table.refusal("attack tripoli from acre") == "No Road joins Acre and Tripoli.");
    CHECK_THAT(table.refusal("attack sidon from beirut"), has("already holds Sidon"));
    CHECK_THAT(table.refusal("attack tripoli from krak"), has("Amalric does not hold Krak"));
    table.play("attack tripoli from beirut");
    CHECK_THAT(table.refusal("attack tripoli from beirut"), has("awaits its result"));
}

TEST_CASE("The factions alternate while their attacks win") {
    Table table("attack tripoli from beirut\nresult amalric 61-53");
    CHECK(table.at("to_act") == "bohemond");
    table.play("attack tripoli from krak\nresult bohemond 61-55");
    CHECK(table.at("to_act") == "amalric");
    CHECK(table.at("year") == 1163);
}

TEST_CASE("A faction goes on alone once the other has failed") {
    const std::string failure = GENERATE("result amalric 30-30", "result bohemond 60-59");
    Table table = Table::afterYear(1163, {"antioch", "latakia", "saone"});
    table.play("attack latakia from margat\n" + failure);
    table.play(*table.orders().begin() + "\nresult bohemond 60-59");
    CHECK(table.at("to_act") == "bohemond");
    CHECK(table.at("year") == 1164);
}

TEST_CASE("Winning in defence gives no attacks back") {
    const Table table("attack tripoli from beirut\nresult amalric 30-30\n"
                      "attack beirut from tripoli\nresult amalric 60-59");
    CHECK(table.heldBy("amalric").contains("tripoli"));
    CHECK(table.at("year") == 1164);
}

TEST_CASE("Losing in defence does not end a faction's attacks") {
    const Table table("attack tripoli from beirut\nresult amalric 60-59");
    CHECK(table.at("may_attack/bohemond") == true);
}

TEST_CASE("The year ends when both have failed and a draw changes no Stronghold") {
    const Table table("attack tripoli from beirut\nresult amalric 30-30\n"
                      "attack beirut from tripoli\nresult bohemond 39-0");
    CHECK(table.at("year") == 1164);
    CHECK(table.at("may_attack") == Json{{"amalric", true}, {"bohemond", true}});
    CHECK(table.heldBy("bohemond") == Table().heldBy("bohemond"));
}

TEST_CASE("A faction with no possible attack has ended its attacks") {
    Table table = Table::afterYear(1163, {"saone", "antioch"});
    table.play("attack antioch from latakia\nresult amalric 100-0\ntake saone");
    CHECK(table.heldBy("bohemond").empty());
    CHECK(table.at("winner") == "amalric");
    CHECK(table.at("year") == 1164);
}

TEST_CASE("A faction may not decline to attack") {
    Table table;
    CHECK_THAT(table.refusal("done"), has("Amalric is to attack."));
}

} // namespace thorns::test
