#include "shell/qt_text.hpp"
#include "support/catch.hpp"
#include "support/organiser.hpp"
#include "support/realm.hpp"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

namespace thorns::test {
namespace {

struct RealmReferee : Organiser {
    void setNumber(const std::string& name, int value) const {
        auto* number = find<QSpinBox>(name);
        REQUIRE(number != nullptr);
        QTest::mouseClick(number->window()->windowHandle(), Qt::LeftButton, {},
                          number->mapTo(number->window(), number->rect().center() - QPoint(8, 0)));
        settle();
        type(std::to_string(value));
        key("Tab");
    }
    /// Each entry's title and detail, a line each.
    [[nodiscard]] QTableWidgetItem& cellOf(const std::string& name, int row, int column) const {
        const auto* table = find<QTableWidget>(name);
        REQUIRE(table != nullptr);
        return *table->item(row, column);
    }
    [[nodiscard]] std::vector<std::string> savedOrders() const {
        std::vector<std::string> orders;
        for (const Table table = saved(); const Step& step : table.campaign.steps()) {
            orders.push_back(step.order);
        }
        return orders;
    }
};

} // namespace

TEST_CASE_METHOD(RealmReferee, "A full turn of Chronopia is played by clicks") {
    Realm realm;
    realm.rule("move dwarves 1 to C2 | move devout 1 to D4 | points elves +400 | army elves in B2: "
               "Guards, 10 models, cost 20; Scouts, 5 models, cost 10");
    begin(realm);
    press("Begin turn 1");

    clickCounter("Elves 2");
    press("Scouts, 50 points");
    press("Split them off");
    press("Done with splitting");

    clickCounter("Elves 3");
    CHECK(glowing() == Ids{"B1", "A2", "A3", "B3", "C2", "C3"});
    clickOnMap("E5");
    CHECK_THAT(screen(), has("E5 is 4 hexes from B2"));
    clickOnMap("A2");
    clickEntry("Checklist", "Elves 1");
    press("A2");
    clickCounter("Dwarves 1");
    clickCounter("Elves 2");
    press("Done with movement");
    clickEntry("Checklist", "Join Elves 1 and Elves 3");

    clickEntry("Choices", "Fight");
    clickEntry("Choices", "Fight");
    press("Battle sheet for the table…");
    pickedFile = folder.path("sheet.pdf");
    press("Save as a PDF, to print…");
    CHECK(occurrences(contentsOf(pickedFile), "/Type /Page\\b") == 1);
    press("Close");
    press("Enter the result…");
    CHECK_FALSE(canPress("Record the result"));
    choose("Outcome", "The Elves win");
    setNumber("Guards of the Elves: models lost", 4);
    press("Spearmen of the Dwarves: Standard lost");
    CHECK_THAT(screen(), has("Points lost: Dwarves 30, Elves 80"));
    press("Record the result");

    clickEntry("Checklist", "Claim D4");
    clickEntry("Checklist", "Explore A2");
    fillIn("Dice rolled elsewhere", "44");
    press("Use");
    press("Done with claiming");

    clickOnMap("B1");
    CHECK_THAT(listed("Build"), has("Temple, 250 points\nOne temple standard") &&
                                    has("Town, 150 points\nSettlements grow in stages"));
    clickEntry("Build", "Village");
    clickCounter("Elves 2");
    clickEntry("Units", "Guards");
    press("Confirm");
    press("End turn 1");

    const std::vector<std::string> orders = savedOrders();
    CHECK(
        std::vector(orders.begin() + 4, orders.end()) ==
        std::vector<std::string>{
            "done", "split elves 2: Scouts", "done", "move elves 3 to A2", "move elves 1 to A2",
            "move dwarves 1 to B2", "done", "join elves 1 and 3", "fight in B2", "fight in B2",
            "result B2: elves win; dwarves: Spearmen, lost 0, standard lost; elves: Guards, lost 4",
            "claim D4", "explore A2", "roll 4 4", "done", "build village in B1",
            "replace elves: Guards, 4 models", "done"});
    press("Ledger…");
    const int last = find<QTableWidget>("Ledger")->rowCount() - 1;
    CHECK(cellOf("Ledger", last, 3).text().toInt() == 400 + 50 - 100 - 80 + 230);
    CHECK(cellOf("Ledger", last, 5).text().toInt() == 1250);
}

TEST_CASE_METHOD(RealmReferee,
                 "A double click plays one order though another control takes its place") {
    const auto doubleClick = [this](const QWidget* widget, QPoint point) {
        // With the panel built anew between the two clicks, as it is for a person.
        const QPoint at = widget->mapTo(window.get(), point);
        QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, at);
        settle();
        QWidget* next = window->childAt(at);
        QMouseEvent second(QEvent::MouseButtonDblClick, next->mapFrom(window.get(), at),
                           window->mapToGlobal(at), Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(next, &second);
        QTest::mouseRelease(next, Qt::LeftButton, {}, next->mapFrom(window.get(), at));
        settle();
    };
    begin(Realm().rule("points elves +900").until(Realm::Phase::Spending));
    const std::size_t before = savedOrders().size();
    clickOnMap("B1");
    const auto* list = find<QListWidget>("Build");
    doubleClick(list->viewport(), list->visualItemRect(list->item(2)).center());
    CHECK(savedOrders().size() == before + 1);
}

TEST_CASE_METHOD(RealmReferee,
                 "The roster editor takes rows from a spreadsheet and shows points and legality") {
    begin(Realm());
    clickEntry("Checklist", "Elves");
    paste("Unit\tModels\tPoints\nPikes\t10\t180\nAsh\t1\t50\nElm\t1\t50\n");
    CHECK_THAT(screen(), has("one model or of the unit") && has("spellcasters: Ash and Elm?"));
    choose("Column 3", "Unit's total");
    choose("Row 3", "Individual");
    CHECK_FALSE(canPress("Use these units"));
    choose("Row 4", "Spellcaster");
    CHECK_THAT(screen(), has("3 units, 280 points"));
    press("Use these units");
    CHECK_THAT(screen(), has("1 warband, 2 individuals, 280 points: not a legal mix") &&
                             has("1 individual for each warband"));
    CHECK_FALSE(canPress("Use this army"));
    find<QTableWidget>("Roster")->setCurrentCell(3, 0);
    for (const char* typed : {"Bows", "", "8", "20"}) {
        type(typed);
        key("Tab");
    }
    CHECK_THAT(screen(), has("440 points: a legal mix") && has("560 points too few to claim"));
    press("Use this army");
    CHECK(saved().at("players/elves/army_points") == 440);
}

TEST_CASE_METHOD(RealmReferee,
                 "Chronopia is set up with its players and options and map and tables") {
    press("Chronopia");
    press("Choose the players, the options and the map…");
    setNumber("Players", 5);
    cellOf("Peoples", 0, 0).setText(QStringLiteral("Stygians"));
    press("Supply");
    const std::vector<MapPlace>& places = map().map().places;
    const std::string free =
        std::ranges::find(places, 1, [](const MapPlace& it) {
            return it.details.size() == 1 && it.details.front() != "Mountains" ? 1 : 0;
        })->name;
    choose("A click on the map will", "Paint mountains");
    clickOnMap(free);
    press("Improvements");
    CHECK(cellOf("Improvements", 0, 0).font().italic());
    CHECK_FALSE(cellOf("Improvements", 10, 0).font().italic());
    cellOf("Improvements", 10, 0).setText(QStringLiteral("260"));
    CHECK(cellOf("Improvements", 10, 0).font().italic());
    press("Use this set-up");
    fillIn("Stygians' player", "Sam");
    press("Start the campaign");
    const Table table = saved();
    const chronopia::State& state = chronopia::asChronopia(table.campaign.game()).state();
    CHECK(table.at("players").size() == 5);
    CHECK(table.at("players/stygians/player") == "Sam");
    CHECK(table.at("options/supply") == true);
    CHECK(table.at("options/strict") == true);
    CHECK(state[state.grid().named(free)].terrain == chronopia::Terrain::Mountains);
    CHECK(state.scenario->improvements[chronopia::Improvement::Temple].cost == 260);
}

TEST_CASE_METHOD(RealmReferee,
                 "The window shows a player's view and still copies the public post") {
    begin(Realm()
              .play("muster elves: MOON-GUARD, 10 models, cost 90")
              .rule("move elves 1 to C3")
              .nextTurn());
    const auto groundOfC3 = [this] { return map().toolTipAt(positionOf("C3")).toStdString(); };
    CHECK_THAT(groundOfC3(), has("Wastelands"));
    choose("View the map as", "Dwarves");
    CHECK_THAT(groundOfC3(), has("Unknown") && !has("Wastelands"));
    CHECK_THAT(listed("Standings"), has("1000 in armies") && !has("900"));
    CHECK(find<QListWidget>("History") == nullptr);
    CHECK_FALSE(canPress("Undo"));
    clickOnMap("B2");
    CHECK_THAT(screen(), has("Orders are entered in the referee's view"));
    choose("View the map as", "Elves");
    press("Copy their report");
    CHECK_THAT(clipboard(), has("MOON-GUARD"));
    press("Copy forum post");
    CHECK_THAT(clipboard(), has("Standings") && !has("MOON-GUARD"));
    press("Back to the referee's view");

    press("Reports of turn 1…");
    press("Elves: Copy report");
    CHECK_THAT(clipboard(), has("MOON-GUARD") && has("next turn opens with 210"));
    pickedFile = folder.path("dwarves.html");
    press("Dwarves: Save as a page…");
    CHECK(contentsOf(pickedFile).find("For the Dwarves only") != std::string::npos);
    CHECK(contentsOf(pickedFile).find("MOON-GUARD") == std::string::npos);
    press("Close");
    press("Forum desk…");
    press("Copy the post");
    CHECK_THAT(clipboard(), !has("MOON-GUARD"));
    choose("Reader", "Elves");
    press("Copy the post");
    CHECK_THAT(clipboard(), has("MOON-GUARD"));
}

TEST_CASE_METHOD(RealmReferee,
                 "A ruling of Chronopia is made in a form and the labyrinth has its own tab") {
    begin(Realm("labyrinth").until(Realm::Phase::Movement));
    chooseFromMenu("Make a Ruling…");
    choose("What to adjust", "Where an army is");
    fillIn("Hex", "uc1");
    fillIn("Reason", "a sinkhole");
    CHECK_THAT(screen(), has("Solid rock"));
    fillIn("Hex", "ub1");
    press("Record the ruling");
    CHECK_FALSE(map().viewport()->rect().contains(positionOf("UB2")));
    clickEntry("Checklist", "Elves 1");
    clickOnMap("UB2");
    CHECK(saved().at("armies/0/hex") == "UB2");
    press("Surface");
    CHECK(map().viewport()->rect().contains(positionOf("A1")));
}

} // namespace thorns::test
