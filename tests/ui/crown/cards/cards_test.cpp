#include "support/catch.hpp"
#include "support/organiser.hpp"

namespace thorns::test {

TEST_CASE_METHOD(Organiser, "Legal targets glow and an illegal click says why") {
    begin();
    CHECK(glowing() == Ids{"Tripoli"});
    clickOnMap("Antioch");
    CHECK_THAT(screen(), has("No Road joins Antioch to a Stronghold of Amalric's."));
    clickOnMap("Acre");
    CHECK_THAT(screen(), has("Amalric already holds Acre."));

    clickOnMap("Tripoli");
    CHECK(saved().at("phase") == "attack");
    press("Declare the attack");
    CHECK(map().map().arrows.size() == 1);
    clickOnMap("Acre");
    CHECK_THAT(screen(), has("The battle for Tripoli awaits its result."));
}

TEST_CASE_METHOD(Organiser, "A target with several sources asks which") {
    begin("attack tripoli from beirut\nresult amalric 61-53");
    clickOnMap("Tripoli");
    CHECK(glowing() == Ids{"Tartus", "Krak des Chevaliers"});
    CHECK_FALSE(canPress("Declare the attack"));
    clickOnMap("Margat");
    CHECK_THAT(screen(), has("No Road joins Margat and Tripoli."));
    clickOnMap("Tartus");
    clickEntry("Possible attacks", "Tripoli from Krak");
    press("Declare the attack");
    CHECK(saved().at("battle/source") == "krak");
}

TEST_CASE_METHOD(Organiser, "The set-up is shown and copied and takes dice from elsewhere") {
    begin("attack tripoli from beirut");
    for (const char* part :
         {"Crown of Thorns v2", "Wide (40 x 32)", "Large (1600 FP", "Amalric without allies",
          "Byzantine 5, Fatimid 0, Zengid 4", "Our ruling: each Zengid Stronghold counts 1"}) {
        CHECK_THAT(screen(), has(part));
    }
    press("Dice rolled elsewhere…");
    fillIn("First die", "12");
    CHECK_THAT(screen(), has("1 to 10, not 12"));
    fillIn("First die", "5");
    CHECK_FALSE(canPress("Use it"));
    fillIn("Second die", "2");
    press("Use it");
    CHECK_THAT(screen(), has("Mediterranean Plain\ndice 5 and 2 rolled elsewhere"));
    press("Copy the set-up");
    CHECK_THAT(clipboard(), has("[b]Map type:[/b] Mediterranean Plain"));
}

TEST_CASE_METHOD(Organiser, "The verdict and the Prize arithmetic appear while typing") {
    begin("attack tripoli from beirut");
    press("Enter the result");
    fillIn("Bohemond's army: % routed", "61%");
    CHECK_FALSE(canPress("Record the result"));
    fillIn("Amalric's army: % routed", "25");
    CHECK_THAT(screen(), has("Amalric wins 61-25"));
    CHECK_THAT(screen(), has("36% of Bohemond's 10 Shields = 3.6, rounded down to 3."));
    fillIn("Amalric's army: % routed", "61");
    CHECK_THAT(screen(), has("Draw 61-61") && has("Our ruling: two final numbers"));
    for (const char* wrong : {"4.5", "101", "-3", "many"}) {
        fillIn("Amalric's army: % routed", wrong);
        CHECK_THAT(screen(), has("Amalric's army: type one whole number from 0 to 100."));
        CHECK_FALSE(canPress("Record the result"));
    }
    CHECK(saved().at("phase") == "battle");
}

TEST_CASE_METHOD(Organiser, "A pick is taken back even after it has closed the Prize") {
    begin("attack tripoli from beirut\nresult amalric 61-25");
    CHECK_THAT(screen(), has("1 Shield left"));
    CHECK(glowing() == Ids{"Tartus", "Krak des Chevaliers"});
    CHECK_FALSE(canPress("Take back"));
    clickOnMap("Margat");
    CHECK_THAT(screen(), has("No Road joins Margat to Beirut or Tripoli."));
    clickOnMap("Tartus");
    CHECK(saved().at("phase") == "attack");
    press("Take back Tartus");
    CHECK(saved().at("prize/left") == 1);
}

TEST_CASE_METHOD(Organiser, "Only the last Stronghold of a scripted choice is taken back") {
    begin("attack tripoli from beirut\nresult amalric 70-10\ntake tartus, margat");
    press("Take back");
    CHECK(saved().at("battle/gains") == Json{"tripoli", "tartus"});
}

TEST_CASE_METHOD(Organiser, "Finishing a Prize early warns first") {
    begin("attack tripoli from beirut\nresult amalric 70-10");
    press("Finish early…");
    CHECK_THAT(screen(), has("This gives up 4 Shields for good"));
    press("Keep choosing");
    CHECK(saved().at("phase") == "prize");
    CHECK_FALSE(canPress("Finish anyway"));
}

TEST_CASE_METHOD(Organiser, "The standings say who may still attack and who would win now") {
    begin("attack tripoli from beirut\nresult bohemond 60-59");
    CHECK_THAT(screen(), has("15 Strongholds, 0 Shields conquered\nAlly: Fatimid\nNeeds 10 Shields "
                             "to join the capitals\nNo more attacks in 1163"));
    CHECK_THAT(screen(), has("8 Strongholds, 2 Shields conquered\nAlly: none\nNeeds 10 Shields to "
                             "join the capitals\nMay still attack in 1163"));
    CHECK_THAT(screen(), has("If it ended now: Bohemond wins, 2 to 0"));
}

TEST_CASE_METHOD(Organiser, "A year's end is summed up") {
    begin("attack tripoli from beirut\nresult amalric 30-30\n"
          "attack beirut from tripoli\nresult amalric 60-59");
    CHECK_THAT(screen(), has("1163 has ended") && has("Battles won\n1\n0\n") &&
                             has("26 (+2)\n8 (−2)") &&
                             has("Amalric has more Shields, and opens 1164."));
    press("Copy this year's post");
    CHECK_THAT(clipboard(), has("Standings at the end of 1163"));
}

TEST_CASE_METHOD(Organiser, "The victory screen says who won and how") {
    begin("player amalric Alice\n" +
          contentsOf(projectFile("tests/fixtures/examples/link-victory.orders")));
    CHECK_THAT(screen(), has("Amalric wins the campaign\nPlayed by Alice") &&
                             has("holds Antioch and Jerusalem") &&
                             has("Greatest victory: Amalric wins 71-3 at Antioch, 1163."));
    begin(Table::afterYear(1167, Table().heldBy("bohemond")));
    CHECK_THAT(screen(),
               has("The campaign is drawn") && has("Our ruling: equal conquered Shields"));
}

} // namespace thorns::test
