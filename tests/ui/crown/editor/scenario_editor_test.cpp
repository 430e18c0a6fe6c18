#include "shell/qt_text.hpp"
#include "support/catch.hpp"
#include "support/organiser.hpp"

#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTest>

namespace thorns::test {
namespace {

bool waitsFor(const Organiser& organiser, const std::string& text) {
    return QTest::qWaitFor([&] { return organiser.screen().find(text) != std::string::npos; },
                           240'000);
}

void clickGround(const Organiser& organiser, QPoint point) {
    QTest::mouseClick(organiser.map().viewport(), Qt::LeftButton, {}, point);
    settle();
}

void addPlace(const Organiser& organiser, QPoint point, const std::string& typed) {
    clickGround(organiser, point);
    Organiser::type(typed);
    Organiser::key("Return");
}

} // namespace

TEST_CASE_METHOD(Organiser, "A running campaign takes an own map and Roads and keeps its history") {
    begin("attack tripoli from beirut\nresult amalric 30-30");
    chooseFromMenu("Edit the Map and Roads…");
    dragOnMap(positionOf("Beirut"), positionOf("Tripoli"));
    dragOnMap(positionOf("Krak des Chevaliers"), positionOf("Beaufort"));
    press("Picture");
    pickedFile = folder.write("map.png", "no picture");
    press("Load a map image…");
    CHECK_THAT(screen(), has("not a PNG or JPEG"));
    QImage vast(9000, 8000, QImage::Format_Mono);
    vast.fill(0);
    REQUIRE(vast.save(pickedFile));
    press("Load a map image…");
    CHECK_THAT(screen(), has("9000 by 8000 pixels"));
    QImage picture(400, 600, QImage::Format_RGB32);
    picture.fill(Qt::green);
    REQUIRE(picture.save(pickedFile));
    press("Load a map image…");

    // The first anchor shifts all the rest with it.
    const QPoint acre = positionOf("Acre");
    dragOnMap(positionOf("Antioch"), positionOf("Antioch") + QPoint(-20, 15));
    CHECK((positionOf("Acre") - acre - QPoint(-20, 15)).manhattanLength() <= 2);
    press("Stop lining up");
    const QPoint tyre = positionOf("Tyre");
    dragOnMap(positionOf("Acre"), acre);
    CHECK(positionOf("Tyre") == tyre);
    press("Apply to the campaign");

    CHECK(glowing() == Ids{"Beaufort"});
    CHECK_THAT(saved().post("text"), has("1. Amalric: attacks Tripoli from Beirut.") &&
                                         has("Road removed: between Tripoli and Beirut."));
    QFile::remove(pickedFile);
    REQUIRE(QFile::rename(file(), folder.path("sent.json")));
    restart(folder.path("sent.json"));
    pickedFile = folder.path("out.png");
    press("Save map…");
    CHECK(QImage(pickedFile).pixelColor(20, 20) == QColor(Qt::green));
}

TEST_CASE_METHOD(Organiser, "A scenario is made from blank and checked and saved and played") {
    press("Make or edit a scenario…");
    press("Start from blank");
    addPlace(*this, {200, 450}, "Gold Castle 3");
    addPlace(*this, {200, 300}, "blue castle");
    choose("New Strongholds go to", "Blue");
    addPlace(*this, {400, 150}, "Blue Castle 3");
    dragOnMap(positionOf("Gold Castle"), positionOf("Blue Castle"));
    CHECK_THAT(screen(), has("2 problems"));
    CHECK(map().marks().atStake.size() == 2);
    CHECK_FALSE(canPress("Start a campaign on it"));
    clickEntry("Problems", "The name");
    fillIn("Name", "Ford");
    find<QSpinBox>("Shields")->setValue(4);

    dragOnMap(positionOf("Ford"), positionOf("Blue Castle"));
    CHECK_THAT(screen(), has("No problems: 3 Strongholds, 2 Roads"));
    press("Undo");
    CHECK_THAT(screen(), has("1 problem"));
    press("Redo");
    press("Sides");
    fillIn("First faction: Name", "North Riding");
    press("Rules");
    press("A faction may decline to attack");
    press("Balance");
    CHECK(waitsFor(*this, "simulated campaigns"));

    press("Close");
    CHECK_THAT(screen(), has("not saved"));
    press("Keep editing");
    pickedFile = folder.path("own.json");
    press("Save the scenario…");
    press("Close");
    restart(pickedFile);
    press("Start the campaign");
    CHECK(saved().at("factions/north-riding/shields") == 7);
    CHECK(saved().orders() ==
          Ids{"attack blue-castle from gold-castle", "attack blue-castle from ford", "pass"});
    press("Pass: no more attacks in 1163");
    CHECK(saved().at("to_act") == "blue");
}

TEST_CASE_METHOD(Organiser, "A campaign starts straight from the editor") {
    begin();
    chooseFromMenu("Scenario Editor…");
    press("Dice");
    find<QSpinBox>("First die, row 1: to")->setValue(2);
    CHECK_FALSE(canPress("Start a campaign on it"));
    find<QSpinBox>("First die, row 2: from")->setValue(3);
    press("Start a campaign on it");
    press("Start the campaign");
    CHECK(saved().play("attack tripoli from beirut\ndice 3 1").at("terrain") ==
          "Mediterranean Plain");
}

TEST_CASE_METHOD(Organiser, "A click that is given no name adds nothing and a typed name is kept") {
    press("Make or edit a scenario…");
    press("Start from blank");
    clickGround(*this, {200, 200});
    key("Esc");
    clickGround(*this, {300, 200});
    clickGround(*this, {400, 200});
    type("Leeds 2");
    clickGround(*this, {200, 400});
    type("Hull");
    press("Sides");
    const std::vector<MapPlace>& places = map().map().places;
    REQUIRE(places.size() == 2);
    CHECK(std::tuple(places[0].name, places[0].shields, places[0].isCapital) ==
          std::tuple("Leeds", 2, true));
    CHECK(std::tuple(places[1].name, places[1].shields, places[1].isCapital) ==
          std::tuple("Hull", 1, false));
}

TEST_CASE_METHOD(Organiser, "A pasted list takes one click for each place and is offered again") {
    press("Make or edit a scenario…");
    press("Start from blank");
    press("Paste a list of places…");
    paste("York\t3\tYork\tDover\nDover\t2\tYork\tCalias (sea)\nCalais\t1\tLancaster\n");
    press("Use the list");
    CHECK_THAT(screen(), has("Line 2: The neighbour \"Calias\"") && has("Did you mean Calais?"));
    auto* text = find<QPlainTextEdit>("Places");
    text->setPlainText(text->toPlainText().replace(qt("Calias"), qt("Calais")));
    press("Use the list");
    CHECK_THAT(screen(), has("Click where York stands. 3 to go."));
    for (const QPoint point : {QPoint(200, 150), QPoint(300, 350), QPoint(450, 420)}) {
        CHECK_FALSE(canPress("Start a campaign on it"));
        clickGround(*this, point);
    }
    clickOnMap("Calais");
    fillIn("Map type", "Marsh");
    press("Sides");
    choose("First faction: Emblem", "Rose");
    fillIn("First faction: Army list", "Yorkist 1455-1485");
    press("Rules");
    fillIn("Scenario's name", "Roses");
    pickedFile = folder.path("roses.json");
    press("Save the scenario…");
    press("Close");

    restart();
    fillIn("Amalric's player", "Alice");
    choose("Scenario", "Roses");
    press("Start the campaign");
    CHECK(map().map().places[0].owner.value().shape == Emblem::Shape::Rose);
    CHECK(map().map().roads[1].isBySea);
    press("Declare the attack");
    CHECK_THAT(screen(), has("Army list: Yorkist 1455-1485") && has("Marsh"));
    CHECK(saved().at("players/york") == "Alice");
}

TEST_CASE_METHOD(Organiser, "The first page offers no choice of scenario until there is one") {
    CHECK(find<QComboBox>("Scenario") == nullptr);
    begin(Table::on(smallScenario()));
    chooseFromMenu("New Campaign");
    REQUIRE(QTest::qWaitFor([this] { return find<QComboBox>("Scenario") != nullptr; }));
    choose("Scenario", smallScenario()["name"]);
    CHECK(find<QLineEdit>("White Rose's player") != nullptr);
}

TEST_CASE_METHOD(Organiser, "A running campaign corrects a name and Shields on its map") {
    begin("attack tripoli from beirut\nresult amalric 30-30");
    chooseFromMenu("Edit the Map and Roads…");
    clickGround(*this, {60, 300});
    CHECK(find<QLineEdit>("Name of the new Stronghold") == nullptr);
    clickOnMap("Tyre");
    fillIn("Name", "Sour");
    find<QSpinBox>("Shields")->setValue(5);
    press("By sea to Acre");
    press("Apply to the campaign");
    CHECK_THAT(saved().post("text"), has("Name changed: Tyre is now Sour.") &&
                                         has("Shields changed: Sour has 5 from now on.") &&
                                         has("Road added: between Sour and Acre, by sea."));
}

TEST_CASE_METHOD(Organiser, "A thread that cannot be read leads to today's position") {
    press("Import a campaign from its thread…");
    paste("Amalric: Alice\nBattle 1: Amalric attacks Tripoli from Beirut. Alice beat Bruno 52-20.");
    REQUIRE(waitsFor(*this, "No line is in a form that the import reads"));
    press("Start from today's position…");
    find<QSpinBox>("Year")->setValue(1165);
    clickOnMap("Beirut");
    clickOnMap("Sidon");
    clickOnMap("Sidon");
    choose("Whose attack it is", "Bohemond");
    press("Amalric has already failed this year");
    press("Go on from here");
    press("Start the campaign");
    CHECK(saved().at("year") == 1165);
    CHECK(saved().at("factions/bohemond/conquered") == 2);
    CHECK(saved().at("may_attack") == Json{{"amalric", false}, {"bohemond", true}});
    CHECK(saved().at("players/amalric") == "Alice");
}

} // namespace thorns::test
