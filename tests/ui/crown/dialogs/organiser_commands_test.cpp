#include "support/catch.hpp"
#include "support/organiser.hpp"

#include <QCalendarWidget>
#include <QLineEdit>

namespace thorns::test {

TEST_CASE_METHOD(Organiser, "A pasted sentence fills the fields and waits for confirmation") {
    begin("player bohemond Bob\nattack tripoli from beirut");
    press("Enter the result");
    paste("Bob (22% incurred) beat Amalric (53%)");
    CHECK(find<QLineEdit>("Amalric's army: % routed")->text() == u"53");
    CHECK(find<QLineEdit>("Bohemond's army: % routed")->text() == u"22");
    CHECK_THAT(screen(),
               has("Read as a victory for Bohemond: Bohemond inflicted 53% and Amalric 22%."));
    CHECK(saved().at("phase") == "battle");

    fillIn("Result sentence", "Amalric vs Bob 43 to 6");
    CHECK_THAT(screen(), has("does not say who won"));
    CHECK_FALSE(canPress("Record the result"));
    fillIn("Result sentence", "Amalric wins 43 to 6");
    press("Record the result");
    CHECK(saved().at("battle/inflicted") == Json{{"amalric", 43}, {"bohemond", 6}});
}

TEST_CASE_METHOD(Organiser, "A ruling offers 40-15 and needs a reason") {
    begin("attack tripoli from beirut");
    press("Enter the result");
    press("Forfeit or stalled game? Make a ruling…");
    choose("Outcome", "Bohemond wins");
    CHECK_FALSE(canPress("Record the ruling"));
    fillIn("Reason, for the post", awkwardName);
    CHECK_THAT(screen(), has("Bohemond wins 40-15") && has("Prize of Battle: 6 Shields"));
    press("Record the ruling");
    CHECK(saved().at("battle/ruling") == awkwardName);
    CHECK_THAT(screen(), has("Ruled by the organiser: " + awkwardName));
}

TEST_CASE_METHOD(Organiser, "A correction is previewed and applied only on confirmation") {
    begin("attack tripoli from beirut\nresult amalric 61-53\nattack tripoli from tartus");
    const std::string before = saved().post("text");
    clickEntry("History", "1. Amalric: Tripoli");
    press("Correct this battle…");
    CHECK_FALSE(canPress("Apply the correction"));
    fillIn("Amalric's army: % routed", "25");
    choose("Take one more", "Tartus");
    CHECK_THAT(screen(), has("no longer legal is the attack on Tripoli (1163, battle 2)"));
    CHECK(canPress("Apply, and withdraw 1 battle"));
    press("Take back the last");
    choose("Take one more", "Krak");
    CHECK_THAT(screen(),
               has("Now: Amalric wins 61-25 (+36) and gains Tripoli and Krak des Chevaliers.") &&
                   has("Every later step stays legal."));
    CHECK(saved().post("text") == before);

    press("Apply the correction");
    CHECK(saved().at("factions/amalric/shields") == 27);
    CHECK(saved().at("battle/source") == "tartus");
    press("Undo");
    CHECK(saved().post("text") == before);
}

TEST_CASE_METHOD(Organiser, "A deadline is set and shown and lifted") {
    begin("attack tripoli from beirut");
    press("Set a deadline…");
    find<QCalendarWidget>("Deadline")->setSelectedDate({2020, 3, 1});
    press("Set the deadline");
    CHECK(saved().at("deadline") == "2020-03-01");
    CHECK_THAT(screen(), has("Due Sun 1 March 2020, 20:00, ") && has(" days ago"));
    press("Extend…");
    press("Lift the deadline");
    CHECK_THAT(screen(), !has("Due "));
}

TEST_CASE_METHOD(Organiser, "A note and a new player and a Road go into the post") {
    begin("player bohemond Bob\nattack tripoli from beirut\nresult amalric 30-30");
    chooseFromMenu("Add a Note…");
    press("Add the note");
    CHECK_THAT(screen(), has("A note cannot be empty."));
    fillIn("Note", awkwardName);
    press("Add the note");

    chooseFromMenu("Replace a Player…");
    choose("Side", "Bohemond");
    fillIn("New player", "Carol");
    press("Replace the player");

    chooseFromMenu("Edit the Map and Roads…");
    dragOnMap(positionOf("Krak des Chevaliers"), positionOf("Beaufort"));
    press("Apply to the campaign");
    CHECK(glowing() == Ids{"Beaufort", "Beirut"});
    CHECK_THAT(saved().post("text"),
               has("   Note: " + awkwardName +
                   "\n   New player: Carol takes over Bohemond from Bob.\n"
                   "   Road added: between Krak des Chevaliers and Beaufort.\n"));
    clickEntry("History", "1. Amalric: Tripoli");
    CHECK_THAT(screen(), has("Note: " + awkwardName));
}

} // namespace thorns::test
