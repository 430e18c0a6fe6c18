#include "shell/qt_text.hpp"
#include "support/catch.hpp"
#include "support/factions.hpp"
#include "support/organiser.hpp"

#include <QPlainTextEdit>
#include <QTest>

namespace thorns::test {
namespace {

Table groveAfter(const std::string& script) {
    return Table::started(
        groveScenario(), "player ash Ann\nplayer elm Bob\nplayer oak Di\nplayer yew Ed\n" + script);
}

constexpr const char* threeAttacks = "order elm, oak, ash, yew\nattack hub from elmford\n"
                                     "attack yewby from oakford\nattack moor from ashford";

} // namespace

TEST_CASE_METHOD(Organiser, "A campaign of many factions is named and dealt and started") {
    press("Many factions");
    fillIn("Title", "Our war");
    fillIn("England's player", "Ann");
    press("Choose the map and the factions…");
    find<QPlainTextEdit>("Factions, one on each line")->setPlainText(qt("Reds\nReds"));
    CHECK_THAT(screen(), has("Two factions are called"));
    find<QPlainTextEdit>("Factions, one on each line")->setPlainText(qt("Reds\nBlues\nGreens"));
    choose("Map", "The Holy Land");
    fillIn("Counters", "Gold");
    press("Deal again");
    std::vector<std::string> shown;
    for (const MapPlace& place : find<MapView>("Scenario map")->map().places) {
        shown.push_back(place.details.front());
    }
    press("Use this deal");
    fillIn("Blues' player", "Bob");
    press("Start the campaign");
    for (std::size_t place = 0; place < shown.size(); ++place) {
        CHECK(map().map().places.at(place).details.front() == shown[place]);
    }
    CHECK(saved().heldBy("greens").size() == 5);
    CHECK(saved().at("neutral").size() == 23 - 15);
    CHECK(saved().campaign.title() == "Our war");
    CHECK(saved().at("players/reds") == "Ann");
    CHECK(saved().at("players/blues") == "Bob");
    CHECK(saved().at("counters/reds/Gold") == 0);
    press("Draw lots");
    CHECK(saved().at("phase") == "declare");
}

TEST_CASE_METHOD(Organiser, "Two clicks declare an attack and the map says why a place is locked") {
    begin(groveAfter({}));
    press("Choose the order…");
    find<QPlainTextEdit>("The factions, with the first at the top")
        ->setPlainText(qt("Elm\nOak\nAsh\nYew"));
    press("Use this order");
    CHECK(glowing() == Ids{"Black Moor", "Hub", "Oakford"});
    clickOnMap("Oakford");
    press("Declare the attack");
    CHECK_THAT(screen(), has("Oak (Di) is to attack"));
    CHECK(glowing() == Ids{"Hub"});
    clickOnMap("Yewby");
    CHECK_THAT(screen(), has("Oakford is locked: Elm attacks it in battle 1"));
    clickOnMap("Hub");
    press("Declare the attack");
    press("Pass");
    CHECK(map().map().arrows.size() == 2);
    press("Battles (2 open)");
    CHECK_THAT(listed("Battles"), has("1. Oakford: Elm v Oak") && has("Bob") && has("Pot luck"));
}

TEST_CASE_METHOD(Organiser, "A round's results are typed or pasted in any order") {
    begin(groveAfter(threeAttacks));
    clickEntry("Battles", "3. Black Moor");
    CHECK_THAT(screen(), has("Brigands") && has("Desert") && has("Password"));
    fillIn("Ash's army: % routed", "20");
    fillIn("Neutral's army: % routed", "61");
    CHECK_THAT(screen(), has("Ash takes Black Moor when the round closes."));
    press("Record the result");
    CHECK_THAT(listed("Battles"), has("3. Black Moor: Ash wins 61-20"));

    fillIn("Any battle's result", "Di beats Ed 47-14");
    CHECK_THAT(screen(), has("Yewby: Oak wins 47-14"));
    key("Return");
    fillIn("Any battle's result", "Hub: Bob and Ann, 60-20");
    press("The battle for Hub…");
    press("Neutral wins 60-20");
    CHECK_THAT(screen(), has("This is the last result, so it closes the round."));
    press("Record the result");
    CHECK(saved().heldBy("oak") == Ids{"oakby", "oakford", "yewby"});
    CHECK_THAT(listed("Standings"), has("Ash: 6 points") && has("The Heath") && has("out"));
    press("Copy its results");
    CHECK_THAT(clipboard(), has("Round 1 is over.") && has("Yew is out."));
    clickEntry("History", "3 battles, 2 captures");
    CHECK_THAT(listed("Battles"), has("1. Hub: Neutral wins 60-20"));
}

TEST_CASE_METHOD(Organiser, "A sentence that is typed into a field for a number stays in order") {
    begin(groveAfter(threeAttacks));
    clickEntry("Battles", "2. Yewby");
    for (const char letter : std::string("Oak beats Yew 47-14")) {
        type({letter});
    }
    CHECK_THAT(screen(), has("Oak wins 47-14"));
}

TEST_CASE_METHOD(Organiser, "A battle of a round is changed and ruled on and sent in private") {
    begin(groveAfter(threeAttacks));
    press("Copy the set-ups");
    CHECK(occurrences(clipboard(), "Password") == 1);
    press("With passwords");
    CHECK(occurrences(clipboard(), "Password: [a-z]{6}") == 3);
    clickOnMap("Hub");
    choose("Who fights for Neutral", "Ed");
    press("Change it…");
    fillIn("Map type", "Steppe");
    fillIn("Army list of Elm", "Elves");
    press("Use these");
    press("Copy it, to send in private");
    CHECK_THAT(clipboard(), has("Steppe") && has("Elves") && has("Ed") && !has("Yewby"));
    press("Forfeit or stalled game? Make a ruling…");
    choose("Outcome", "Elm wins");
    fillIn("Reason, for the post", "no show");
    press("Record the ruling");
    CHECK(saved().at("battles/0/victor") == "elm");
}

TEST_CASE_METHOD(Organiser, "The organiser counts and hands over and attacks without a Road") {
    begin(groveAfter("order yew, elm, oak, ash"));
    chooseFromMenu("Change a Counter…");
    choose("Faction", "Oak");
    choose("Counter", "Long Ships");
    fillIn("Reason, for the post", "built");
    press("Change it");
    CHECK(saved().at("counters/oak/Long Ships") == 1);
    chooseFromMenu("Hand Over a Stronghold…");
    choose("Stronghold", "Oakby");
    choose("To", "Neutral");
    fillIn("Reason, for the post", "a revolt");
    press("Hand it over");
    CHECK(saved().heldBy("oak") == Ids{"oakford"});
    chooseFromMenu("Attack Without a Road…");
    choose("Target", "Elmby");
    fillIn("Reason, for the post", "by sea");
    press("Declare the attack");
    CHECK(saved().at("battles/0/target") == "elmby");
}

TEST_CASE_METHOD(Organiser, "The editor makes a map with neutrals and regions and more factions") {
    press("Many factions");
    press("Make or edit a scenario…");
    press("Start from blank");
    press("Paste a list of places…");
    find<QPlainTextEdit>("Places")->setPlainText(
        qt("Name\tShields\tOwner\tRegion\tArmy\tNeighbours\nAlba\t2\tScots\tNorth\t\tBern\n"
           "Bern\t1\t\tNorth\tRebels\tCork, Derby\nCork\t1\tIrish\nDerby\t3\tDanes\tSouth\n"));
    press("Use the list");
    const MapView* paper = find<MapView>("Scenario map");
    for (const int step : {1, 2, 3, 4}) {
        const QPoint spot(paper->width() * (step + 1) / 7, paper->height() / 4);
        QTest::mouseClick(paper->viewport(), Qt::LeftButton, {}, spot);
        settle();
    }
    CHECK(paper->map().regions.size() == 2);
    press("Regions");
    fillIn("Region 2: Name", "Danelaw");
    press("Sides");
    press("Remove faction 2");
    press("Start a campaign on it");
    press("Start the campaign");
    CHECK(saved().at("neutral") == Json::array({"bern", "cork"}));
    CHECK(saved().at("factions/danes/points") == 3 + 1);
    CHECK_THAT(listed("Standings"), has("Danelaw"));
}

} // namespace thorns::test
