#include "support/catch.hpp"
#include "support/organiser.hpp"
#include "support/war.hpp"

#include <QPlainTextEdit>

namespace thorns::test {

TEST_CASE_METHOD(Organiser, "Two players exchange their moves in the window") {
    begin(War("roll 3 3\npick Jan I\nroll 6 1\nmove edward-i to wales"));
    const QString english = file();
    chooseFromMenu("Send My Moves");
    press("Copy the first message");
    CHECK_THAT(screen(), has("That is for the other player"));
    CHECK_FALSE(canPress("Pass"));
    press("Undo");
    CHECK_THAT(screen(), has("cannot be undone"));

    chooseFromMenu("Join a Game by Mail…");
    press("Play these moves");
    CHECK_THAT(find<QPlainTextEdit>("This needs your agreement")->toPlainText().toStdString(),
               has("Dice that the sender typed in"));
    press("Agree, and play them");
    CHECK_THAT(screen(), has("You play France."));
    press("Start the campaign");
    press("Step through");
    CHECK_THAT(screen(), has("Since your last move: 1 of 3"));
    press("Next");
    press("Next");
    CHECK_THAT(screen(),
               has("English impulse 1 of 4") && has("Edward I moves from England to Wales."));
    CHECK(map().map().places[map().map().arrows.at(0).to].name == "Wales");
    press("Finish");
    press("Standing orders…");
    press("Losses");
    press("Give these orders");
    press("Pass");
    press("Send my moves");
    const Json french = saved().status();
    CHECK(french["standing"] == Json{{"french", "losses as suggested"}});

    restart(english);
    press("Paste their moves…");
    press("Play these moves");
    CHECK(saved().status() == french);
    chooseFromMenu("Paste Their Moves…");
    press("Play these moves");
    CHECK_THAT(screen(), has("Message 2 has been played already."));
}

TEST_CASE_METHOD(Organiser, "A game by mail is chosen on the first page and has no forum") {
    press("War by Proxy");
    fillIn("England's player", "Ann");
    choose("How it is played", "By mail, and I play England");
    press("Start the campaign");
    CHECK_FALSE(canPress("Copy forum post"));
    CHECK_FALSE(canPress("Roll the dice"));
    const QString english = file();
    press("Send my moves");

    chooseFromMenu("Join a Game by Mail…");
    press("Play these moves");
    press("Start the campaign");
    press("Send my moves");

    restart(english);
    press("Paste their moves…");
    press("Play these moves");
    CHECK(saved().at("phase") == "set-up-pick");
}

TEST_CASE_METHOD(Organiser, "The battle's card says why a longbow leader rolls an extra die") {
    begin(War(War::Phase::Battles, "edward-i in anjou; philippe-iii in anjou"));
    CHECK_THAT(screen(), has("Edward I is a longbow leader"));
}

} // namespace thorns::test
