#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/organiser.hpp"

#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTest>

namespace thorns::test {
namespace {

Ids placesAtStake(const Organiser& organiser) {
    Ids names;
    for (const MapHalo& tint : organiser.map().marks().atStake) {
        names.insert(organiser.map().map().places[tint.place].name);
    }
    return names;
}

} // namespace

TEST_CASE_METHOD(Organiser, "The stakes of an attack are shown before it is declared") {
    begin();
    CHECK_THAT(screen(), has("Needs 8 Shields to join the capitals") && has("Needs 12 Shields") &&
                             !has("As things stand"));
    clickOnMap("Tripoli");
    find<QSlider>("Winning margin")->setValue(13);
    CHECK_THAT(
        screen(),
        has("Amalric: a Prize of 2 Shields (margin 1 to 29). It buys Tripoli.") &&
            has("Bohemond: a Prize of 3 Shields (margin 13 to 16). It buys Beirut and Sidon."));
    CHECK(placesAtStake(*this) == Ids{"Tripoli", "Beirut", "Sidon"});
    CHECK(saved().campaign.steps().empty());
    // 30% of 10 Shields buys Tripoli (2), and one of the two Strongholds of 1 beside it.
    find<QSlider>("Winning margin")->setValue(30);
    CHECK_THAT(screen(), has("It buys Tripoli and either Tartus or Krak des Chevaliers."));
}

TEST_CASE_METHOD(Organiser, "A plan is shown under the pointer and taken with a click") {
    begin("attack tripoli from beirut\nresult amalric 90-10");
    auto* plans = find<QListWidget>("Best complete choices");
    QTest::mouseMove(
        window->windowHandle(),
        plans->viewport()->mapTo(window.get(), plans->visualItemRect(plans->item(0)).center()));
    settle();
    CHECK(placesAtStake(*this) == Ids{"Tartus", "Margat", "Latakia", "Antioch"});
    clickEntry("Best complete choices", "Tartus, Margat, Latakia and Antioch");
    CHECK(saved().heldBy("bohemond") == Ids{"krak", "saone"});
    CHECK_THAT(screen(), has("As things stand, Amalric wins at the end of 1163, by the chain "
                             "between the capitals.") &&
                             has("Has joined the capitals"));
}

TEST_CASE_METHOD(Organiser, "The forecast runs beside the window and can be cancelled and posted") {
    begin(Table::afterYear(1166, {"antioch", "saone", "latakia", "margat", "tartus", "krak"})
              .play("attack tartus from tripoli\nresult amalric 30-30"));
    chooseFromMenu("Forecast…");
    press("Add the forecast to the post, until the next step");
    // Within one turn of the event loop, so that the forecast cannot have finished.
    find<QSlider>("Which player is stronger")->setValue(3);
    find<QPushButton>("Cancel")->click();
    find<QSlider>("Which player is stronger")->setValue(10);
    find<QPushButton>("Cancel")->click();
    settle();
    CHECK_THAT(screen(), has("Cancelled") && !has("margin of error"));
    press("Run again");
    press("Copy forum post");
    CHECK_THAT(clipboard(), !has("Forecast"));

    REQUIRE(QTest::qWaitFor([this] { return canPress("Copy the chart"); }, 240'000));
    settle();
    CHECK(find<QWidget>("Progress") == nullptr);
    CHECK_THAT(screen(), has("margin of error") && has("evenly matched") &&
                             has("Chance of winning, in percent"));
    press("Add the forecast to the post, until the next step");
    press("Copy forum post");
    CHECK(clipboard() == runBuilt(THORNS_CLI_PROGRAM, "export FILE --forecast", file()).out);
    press("Undo");
    press("Copy forum post");
    CHECK_THAT(clipboard(), !has("Forecast"));
}

} // namespace thorns::test
