#include "support/catch.hpp"
#include "support/table.hpp"

// The organiser overrules the map.
namespace thorns::test {
namespace {

/// 40% of 10 Shields buys Tripoli, Tartus and Margat, and two battles follow from Margat.
Table afterThreeBattles() {
    return Table("attack tripoli from beirut\nresult amalric 52-12\ntake tartus, margat\n"
                 "attack margat from latakia\nresult bohemond 30-25\n"
                 "attack latakia from margat\nresult amalric 60-55");
}

} // namespace

TEST_CASE("A correction that keeps the map puts the score right and lets the gains stand") {
    Table table = afterThreeBattles();
    const Json before = table.status();
    CHECK_THAT(table.refusal("correct 1163 1 result amalric 52-13"),
               has("let the gains stand: keep the map"));
    table.play(GENERATE("correct 1163 1 result amalric 52-13; keep the map",
                        "correct 1163 1 keep the map; result amalric 52-13"));
    CHECK(table.status() == before);
    CHECK_THAT(table.post("text"),
               has("Amalric wins 52-13 (+39) and gains Tripoli, Tartus and Margat.\n"
                   "   Prize: stays at 4 Shields, so the gains stand. This score would give 3.\n"));
    table.play("correct 1163 1 result amalric 52-13; terrain Desert");
    CHECK(table.status() == before);
    CHECK_THAT(table.play("correct 1163 1 result amalric 52-12").post("text"),
               !has("Prize: stays"));
}

TEST_CASE("A larger Prize stays closed when the map is kept") {
    Table table("attack tripoli from beirut\nresult amalric 60-55");
    const Json before = table.status();
    CHECK(table.play("correct 1163 1 result amalric 60-5; keep the map").status() == before);
}

TEST_CASE("The map cannot be kept with another victor but a ruling can keep both") {
    Table table = afterThreeBattles();
    const Json before = table.status();
    CHECK_THAT(table.refusal("correct 1163 1 result amalric 32-12; keep the map"),
               has("has another outcome"));
    CHECK_THAT(table.refusal("correct 1163 1 take krak; keep the map"), has("not both"));
    table.play("correct 1163 1 rule amalric wins 32-12 because it stood for weeks; keep the map");
    CHECK(table.status() == before);
    CHECK_THAT(table.post("text"), has("Ruling: it stood for weeks\n"));
}

TEST_CASE("A battle that was fought keeps its allies through a correction") {
    // Beaufort gives Bohemond 6 for Zengid allies. Without it he has 5, as for Byzantine, and none.
    Table table("attack tripoli from beirut\nresult bohemond 60-30\ntake sidon, beaufort\ndone\n"
                "attack tyre from sidon\nresult amalric 20-20");
    table.play("correct 1163 1 take sidon");
    CHECK(table.campaign.game().snapshots(
              Viewer::referee())[0]["battles"][1]["allies"]["bohemond"] == "zengid");
    CHECK_THAT(table.post("text"), has("Allies: these stand, although the map gives others."));
}

TEST_CASE("A Stronghold is handed over with its reason") {
    Table table = afterThreeBattles();
    table.play("give Krak des Chevaliers to amalric because the garrison mutinied");
    CHECK(table.heldBy("bohemond") == Ids{"antioch", "saone"});
    CHECK_THAT(
        table.post("text"),
        has("Handed over: Krak des Chevaliers to Amalric, because the garrison mutinied\n") &&
            !has("In brackets"));
    CHECK(table.play("correct 1163 2 result bohemond 30-26").heldBy("bohemond") ==
          Ids{"antioch", "saone"});
    CHECK_THAT(table.refusal("give krak to amalric because again"), has("already holds"));
    CHECK_THAT(table.refusal("give antioch to amalric"), has("because REASON"));
}

TEST_CASE("A gift leaves a pending battle its allies and its two Strongholds") {
    Table table("attack tripoli from beirut");
    const Json allies = table.at("battle/allies");
    CHECK_THAT(table.refusal("give tripoli to amalric because so"), has("at stake"));
    CHECK(table.play("give antioch to amalric because so").at("battle/allies") == allies);
    // 50% of the 7 Shields that Bohemond then has.
    CHECK(table.play("result amalric 60-10").at("prize/total") == 3);
    CHECK_THAT(table.refusal("give gaza to bohemond because so"), has("Finish that first"));
}

TEST_CASE("Gifts before a year's first attack count for who goes first") {
    Table table("give acre to bohemond because a\ngive tyre to bohemond because b\ngive beirut to "
                "bohemond because c");
    CHECK(table.at("phase") == "initiative");
    CHECK(table.play("give sidon to bohemond because d").at("to_act") == "bohemond");
}

} // namespace thorns::test
