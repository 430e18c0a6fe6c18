#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

/// Amalric gains Tripoli; Bohemond gains it back, with Beirut and Sidon; Amalric attacks Sidon.
Table threeBattles() {
    return Table(
        "attack tripoli from beirut\nresult amalric 61-53\nattack tripoli from tartus\nnote Well "
        "fought\n"
        "result bohemond 45-20\ntake beirut, sidon\ndone\nattack sidon from tyre\nnote Good luck");
}

std::string remarksOf(const Table& table) {
    return joined(table.campaign.steps().back().remarks, "\n");
}

} // namespace

TEST_CASE("A corrected score is replayed with all that followed and the post mentions it") {
    Table table = threeBattles();
    const Json before = table.status();
    table.play("correct 1163 1 result amalric 63-51");
    CHECK(table.status() == before);
    CHECK_THAT(table.post("text"),
               has("Amalric wins 63-51 (+12) and gains Tripoli.\n   Corrected: It read "
                   "\"Amalric wins 61-53 (+8) and gains Tripoli.\"\n"));
    CHECK_THAT(table.post("text", std::nullopt, PostKind::Latest),
               has("Correction to 1163, battle 1"));
    CHECK_THAT(remarksOf(table), has("no Stronghold changes hands"));
}

TEST_CASE("A correction is one step that is undone and redone and saved") {
    Table table = threeBattles();
    const std::string before = table.post("text");
    const std::string after =
        table.play("correct 1163 2 drop later steps; result bohemond 30-20").post("text");
    table.campaign.undo();
    Table reopened(storage::parseFile(storage::campaignFile(table.campaign), Seed{}).campaign);
    CHECK(reopened.post("text") == before);
    reopened.campaign.redo();
    CHECK(reopened.post("text") == after);
}

TEST_CASE("A corrected Prize changes the map and later Prizes and allies") {
    Table table = threeBattles();
    // 36% of 10 Shields is 3. Then 25% of Amalric's 27 is still 6.
    table.play("correct 1163 1 take krak; result amalric 61-25");
    CHECK(table.heldBy("bohemond") ==
          Ids{"antioch", "latakia", "saone", "margat", "tartus", "tripoli", "beirut", "sidon"});
    CHECK_THAT(remarksOf(table), has("Krak des Chevaliers goes to Amalric"));

    table.play("correct 1163 2 take beirut, sidon, beaufort");
    CHECK(table.heldBy("bohemond").contains("beaufort"));
    CHECK_THAT(table.refusal("correct 1163 2 take beirut, sidon, tyre"),
               has("Tyre costs 2 Shields"));
}

TEST_CASE("A corrected map type leaves the rest and later dice as they were") {
    Table table = threeBattles();
    const Json before = table.status();
    CHECK(table.play("correct 1163 2 dice 1 1").status() == before);
    CHECK_THAT(table.post("text"),
               has("Mediterranean Agricultural (dice 1 and 1 rolled elsewhere)") &&
                   has("Corrected: The map type was"));
    CHECK(table.play("correct 1163 3 terrain Desert").at("terrain") == "Desert");
}

TEST_CASE("The first step that is no longer legal is named and dropped only on confirmation") {
    Table table = threeBattles();
    CHECK_THAT(table.refusal("correct 1163 2 take beirut"),
               has("no longer legal is the attack on Sidon (1163, battle 3)") &&
                   has("Amalric already holds Sidon") && has("1 battle withdrawn") &&
                   has("drop later steps"));
    table.play("correct 1163 2 take beirut; drop later steps");
    CHECK(table.orders() == Ids{"attack beirut from sidon"});
    CHECK_THAT(table.post("text"), has("Note: Well fought") && has("Note: Good luck") &&
                                       has("1 later battle had to be withdrawn"));
}

TEST_CASE("A Prize that grows closes as it was chosen unless nothing can follow it") {
    Table table("attack tripoli from beirut\nresult amalric 61-53\nroad add gaza kerak\nattack "
                "tripoli from tartus");
    table.play("correct 1163 1 result amalric 61-25");
    CHECK_THAT(remarksOf(table), has("the Prize closes, though more could be taken"));
    CHECK_THAT(table.post("text"), has("Road added: between Gaza and Kerak."));
    CHECK(table.at("phase") == "battle");

    // 36% of 24 Shields is 8, less Beirut's 2.
    table.play("correct 1163 1 drop later steps; result bohemond 61-25");
    CHECK(table.at("prize/left") == 6);
    CHECK(table.at("road_changes").size() == 1);
}

TEST_CASE("A later Prize that no longer fits stops at its first illegal Stronghold") {
    Table table("attack tripoli from beirut\nresult amalric 70-10\ntake krak\ndone\nattack tripoli "
                "from tartus\n"
                "result bohemond 41-15\ntake beirut, sidon, tyre");
    // 26% of 27 Shields was 7, and of 26 it is 6.
    CHECK_THAT(table.refusal("correct 1163 1 done"),
               has("the Prize is 6 Shields, instead of 7") && has("Tyre costs 2"));
    CHECK(table.play("correct 1163 1 done; drop later steps").at("prize/left") == 1);
}

TEST_CASE("A later attack keeps its attacker and its year") {
    Table table("attack tripoli from beirut\nresult amalric 61-53\nattack tripoli from "
                "tartus\nresult bohemond 61-53\n"
                "attack tripoli from beirut\nresult amalric 30-30\nattack beirut from tripoli");
    CHECK_THAT(table.refusal("correct 1163 1 result bohemond 60-59"),
               has("Bohemond already holds Tripoli"));
    Table year("attack tripoli from beirut\nresult amalric 30-30\nattack beirut from "
               "tripoli\nresult bohemond 60-59\n"
               "attack sidon from beirut");
    CHECK_THAT(year.refusal("correct 1163 2 result bohemond 30-30"),
               has("no longer Bohemond's turn"));
}

TEST_CASE("A correction of nothing is refused") {
    Table table = threeBattles();
    CHECK_THAT(table.refusal("correct 1163 1 result amalric 61-53"), has("already says"));
    CHECK_THAT(table.refusal("correct 1164 1 dice 9"),
               has("from 1163, battle 1 to 1163, battle 3"));
    CHECK_THAT(table.refusal("correct 1163 3 result amalric 61-53"), has("no result yet"));
    CHECK_THAT(table.refusal("correct 1163 1 attack tyre from acre"), has("Write it as: correct"));
}

TEST_CASE("Correcting a score and correcting it back gives the campaign as it was") {
    for (unsigned seed = 0; seed < 20; ++seed) {
        Table table("attack tripoli from beirut\nresult amalric 61-53");
        playAtRandom(table.campaign, seed);
        const Json snapshots = table.campaign.game().snapshots(Viewer::referee());
        table.play("correct 1163 1 result amalric 62-50\ncorrect 1163 1 result amalric 61-53");
        CHECK(table.campaign.game().snapshots(Viewer::referee()) == snapshots);
    }
}

} // namespace thorns::test
