#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {

TEST_CASE("The Prize is rounded down: 36% of 10 Shields is 3") {
    const Table table("attack tripoli from beirut\nresult amalric 61-25");
    CHECK(table.at("prize") == Json{{"total", 3}, {"left", 1}, {"choices", {"krak", "tartus"}}});
    CHECK(table.heldBy("amalric").contains("tripoli"));
}

TEST_CASE("The Prize is never less than the Stronghold fought for") {
    const Table table("attack tripoli from beirut\nresult amalric 60-59");
    CHECK(table.state().battle->result->prize->total().count == 2);
    CHECK(table.at("factions/amalric/conquered") == 2);
}

TEST_CASE("A winning defender takes a Prize that starts with the attack's source") {
    // 50% of the 24 Shields that Amalric had before he lost Beirut.
    const Table table("attack tripoli from beirut\nresult bohemond 60-10");
    CHECK(table.at("to_act") == "bohemond");
    CHECK(table.heldBy("bohemond").contains("beirut"));
    CHECK(table.at("prize") == Json{{"total", 12}, {"left", 10}, {"choices", {"sidon"}}});
}

TEST_CASE("A further choice touches the victor's Stronghold in this battle or one gained in it") {
    // Amalric holds Tripoli, Tartus and Latakia, and attacks Krak from Tartus.
    Table table = Table::afterYear(1163, {"antioch", "saone", "margat", "krak", "tyre"});
    table.play("attack krak from tartus\nresult amalric 100-0");
    CHECK(table.at("prize/choices") == Json{"margat"});
    CHECK_THAT(table.refusal("take saone"), has("No Road joins Saône to Tartus or Krak"));
    // Saône and Tyre touch other Strongholds of his, which do not count.
    CHECK(table.play("take margat").at("phase") == "attack");
}

TEST_CASE("Choices are taken in order and the whole order is refused if one is not") {
    Table table("attack tripoli from beirut\nresult amalric 70-10");
    CHECK_THAT(table.refusal("take margat, tartus"), has("No Road joins Margat"));
    CHECK_THAT(table.refusal("take tartus, tartus"), has("already been gained"));
    CHECK_THAT(table.refusal("take beirut"), has("already holds Beirut"));
    table.play("take tartus, margat");
    CHECK(table.at("prize") == Json{{"total", 6}, {"left", 2}, {"choices", {"krak", "latakia"}}});
}

TEST_CASE("The Shields gained never exceed the Prize and it closes when nothing is affordable") {
    // 21% of 24 is 5: Beirut 2 and Sidon 1 leave 2.
    Table table("attack tripoli from beirut\nresult bohemond 61-40\ntake sidon");
    CHECK(table.at("prize/choices") == Json{"beaufort", "tyre"});
    table.play("take beaufort");
    CHECK(table.at("phase") == "attack");
    CHECK(table.heldBy("amalric").contains("tyre"));

    Table dearer("attack tripoli from beirut\nresult bohemond 60-43\ntake sidon");
    CHECK(dearer.refusal("take tyre") == "Tyre costs 2 Shields, and the Prize has only 1 left.");
}

TEST_CASE("A victor may stop after the first Stronghold") {
    const Table table("attack tripoli from beirut\nresult amalric 70-10\ndone");
    CHECK(table.at("factions/amalric/conquered") == 2);
    CHECK(table.at("to_act") == "bohemond");
    CHECK(table.at("prize").is_null());
}

} // namespace thorns::test
