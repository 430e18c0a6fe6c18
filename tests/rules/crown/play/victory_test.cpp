#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

namespace thorns::test {

TEST_CASE("Antioch joined to Jerusalem wins at the end of a year and not before") {
    Table table = Table::afterYear(1163, {"antioch", "saone"});
    table.play("attack antioch from latakia\nresult amalric 60-59");
    CHECK(table.at("winner").is_null());
    table.play("attack antioch from saone\nresult bohemond 30-30");
    CHECK(table.at("winner").is_null());
    table.play("attack saone from antioch\nresult amalric 30-30");
    CHECK(table.at("phase") == "over");
    CHECK(table.at("winner") == "amalric");
    CHECK(table.at("year") == 1164);
    CHECK(table.orders().empty());
    CHECK_THAT(table.refusal("attack saone from antioch"), has("Amalric wins the campaign"));
}

TEST_CASE("Both capitals without a chain between them do not win") {
    CHECK(Table::afterYear(1163, {"margat"}).at("winner").is_null());
    CHECK(Table::afterYear(1163, {"krak"}).at("winner") == "amalric");
}

TEST_CASE("After 1167 the most conquered Shields win and not the most Shields") {
    Ids bohemonds = Table().heldBy("bohemond");
    bohemonds.insert("beirut");
    CHECK(Table::afterYear(1166, bohemonds).at("phase") == "attack");
    const Table table = Table::afterYear(1167, bohemonds);
    CHECK(table.at("winner") == "bohemond");
    CHECK(table.at("year") == 1167);
}

TEST_CASE("In 1167 the link comes before conquered Shields") {
    // Amalric has conquered 10, Bohemond 11.
    const Table table = Table::afterYear(1167, {"gaza", "ascalon", "hebron", "kerak", "amman",
                                                "tiberias", "baisan", "jaffa", "caesarea"});
    REQUIRE(table.at("factions/bohemond/conquered") == 11);
    CHECK(table.at("winner") == "amalric");
}

TEST_CASE("Equal conquered Shields draw the campaign") {
    CHECK(Table::afterYear(1167, Table().heldBy("bohemond")).at("winner") == "draw");
}

TEST_CASE("The worked examples end in their given status") {
    const std::string name =
        GENERATE("drawn-campaign", "initiative-tie", "link-lost-before-year-end", "link-victory",
                 "points-victory", "wipe-out");
    CAPTURE(name);
    const std::string stem = "tests/fixtures/examples/" + name;
    const Table table(contentsOf(projectFile(stem + ".orders")));
    const Json expected = Json::parse(contentsOf(projectFile(stem + ".status.json")));
    for (const auto& item : expected.items()) {
        CHECK(table.at(item.key()) == item.value());
    }
}

} // namespace thorns::test
