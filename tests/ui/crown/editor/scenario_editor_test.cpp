#include "support/catch.hpp"
#include "support/organiser.hpp"

#include <QFile>
#include <QSpinBox>
#include <QTest>

namespace thorns::test {
namespace {

bool waitsFor(const Organiser& organiser, const std::string& text) {
    return QTest::qWaitFor([&] { return organiser.screen().find(text) != std::string::npos; },
                           240'000);
}

} // namespace

TEST_CASE_METHOD(Organiser, "A running campaign takes an own map and Roads and keeps its history") {
    begin("attack tripoli from beirut\nresult amalric 30-30");
    chooseFromMenu("Edit the Map and Roads…");
    for (const char* place : {"Beirut", "Tripoli", "Krak des Chevaliers", "Beaufort"}) {
        clickOnMap(place);
    }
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
    press("Add a Stronghold");
    QTest::mouseClick(map().viewport(), Qt::LeftButton, {},
                      positionOf("Gold Castle") + QPoint(0, -120));
    settle();
    fillIn("Name", "red castle");
    CHECK_THAT(screen(), has("2 problems"));
    CHECK(map().marks().atStake.size() == 2);
    CHECK_FALSE(canPress("Start a campaign on it"));
    fillIn("Name", "Ford");
    find<QSpinBox>("Shields")->setValue(4);

    clickEntry("Problems", "Ford cannot be reached");
    clickOnMap("Red Castle");
    CHECK_THAT(screen(), has("No problems: 3 Strongholds, 2 Roads"));
    key("Ctrl+Z");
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
          Ids{"attack red-castle from gold-castle", "attack red-castle from ford", "pass"});
    press("Pass: no more attacks in 1163");
    CHECK(saved().at("to_act") == "red");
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

} // namespace thorns::test
