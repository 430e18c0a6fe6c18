#include "core/text/strings.hpp"
#include "shell/qt_text.hpp"
#include "support/catch.hpp"
#include "support/organiser.hpp"
#include "support/realm.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QListWidget>
#include <QMimeData>

namespace thorns::test {

TEST_CASE_METHOD(Organiser, "A turn of four players takes their pasted sheets and one click") {
    Realm realm;
    begin(realm.play("enter stygians in B5").rule("points elves +150").play("done"));
    const auto pasteReply = [&](const std::string& people, const std::string& orders) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(
            "Hello!\n" + orders + "\n\n> " + replaced(realm.report(people), "\n", "\n> ")));
        key("Ctrl+V");
        press("Hold it all the same");
    };
    CHECK_THAT(screen(), has("Waiting for sheets"));
    pasteReply("elves", "move 1 to B1\nbuild mine in B1");
    const auto* sheets = find<QListWidget>("Order sheets");
    REQUIRE(sheets != nullptr);
    CHECK(sheets->findItems(QStringLiteral("sheet missing"), Qt::MatchContains).size() == 3);
    CHECK_FALSE(canPress("Run the turn from the sheets"));
    press("Copy the receipt for the Elves");
    CHECK_THAT(clipboard(), has("Held: \"build mine in B1\""));
    pasteReply("dwarves", "move 1 to F1\nexplore F1");
    QGuiApplication::clipboard()->setText(
        qt(replaced(realm.report("devout"), "move 1 to ?", "move 1 to D5")));
    key("Ctrl+V");
    key("Return");
    pasteReply("stygians", "no orders");
    press("Run the turn from the sheets");
    const Table table = saved();
    CHECK(table.at("turn") == 2);
    CHECK(table.at("map/mine") == "B1");
    CHECK(table.at("map/explored") == "F1");
}

TEST_CASE_METHOD(Organiser, "Every report and map is saved at once and apart from the campaign") {
    begin(Realm().play("muster elves: MOON-GUARD, 10 models, cost 90").nextTurn());
    press("Reports of turn 1…");
    pickedFile = folder.path("");
    press("Save all reports and maps…");
    const QDir reports(folder.path("Test, reports of turn 1"));
    CHECK(reports.entryList(QDir::Files).join(u'|').toStdString() ==
          "Devout, turn 1.html|Devout, turn 1.png|Dwarves, turn 1.html|Dwarves, turn 1.png|"
          "Elves, turn 1.html|Elves, turn 1.png");
    CHECK_THAT(contentsOf(reports.filePath(QStringLiteral("Elves, turn 1.html"))),
               has("MOON-GUARD") && has("BEGIN ORDERS of the Elves for turn 2"));
    CHECK_THAT(contentsOf(reports.filePath(QStringLiteral("Dwarves, turn 1.html"))),
               !has("MOON-GUARD"));
    press("Elves: Copy report");
    CHECK_THAT(clipboard(), has("MOON-GUARD") && !has("[b]"));
    CHECK_THAT(QGuiApplication::clipboard()->mimeData()->html().toStdString(), has("<table"));
}

TEST_CASE_METHOD(Organiser, "A newcomer's report of the last turn has the present map") {
    begin(Realm().nextTurn().play("enter stygians in B5"));
    press("Reports of turn 1…");
    const auto copiedMap = [&](const std::string& people) {
        press(people + ": Copy map");
        return QGuiApplication::clipboard()->image();
    };
    const QImage ofElves = copiedMap("Elves");
    const QImage ofNewcomer = copiedMap("Stygians");
    pickedFile = folder.path("");
    press("Save all reports and maps…");
    const QDir reports(folder.path("Test, reports of turn 1"));
    CHECK((QImage(reports.filePath(QStringLiteral("Stygians, turn 1.png"))) == ofNewcomer));
    const auto picturesIn = [&](const QString& page) {
        return qt(contentsOf(reports.filePath(page))).count(QStringLiteral("<figure"));
    };
    CHECK(picturesIn(QStringLiteral("Stygians, turn 1.html")) ==
          picturesIn(QStringLiteral("Elves, turn 1.html")) + 1);
    choose("Turn", "Turn 2, so far");
    CHECK((copiedMap("Stygians") == ofNewcomer));
    CHECK((copiedMap("Elves") != ofElves));
}

TEST_CASE_METHOD(Organiser, "The focus follows the steps of a meeting") {
    Realm realm;
    realm.rule("move elves 1 to B2 | move dwarves 1 to D2")
        .until(Realm::Phase::Movement)
        .play("move elves 1 to C2\nmove dwarves 1 to C2\ndone");
    begin(realm);
    press("Roll 2d20");
    CHECK(QApplication::focusWidget() == find<QListWidget>("Choices"));
}

TEST_CASE_METHOD(Organiser, "A player's battle sheet has only that player's units") {
    begin(Realm()
              .play("muster elves: MOON-GUARD, 10 models, cost 90")
              .meetInB2()
              .play("fight in B2\nfight in B2"));
    press("Battle sheet for the table…");
    press("Copy as text");
    CHECK_THAT(clipboard(), has("MOON-GUARD") && has("Spearmen"));
    choose("Version for", "Dwarves");
    press("Copy as text");
    CHECK_THAT(clipboard(), !has("MOON-GUARD") && has("Spearmen"));
}

TEST_CASE_METHOD(Organiser, "Tables and players and the deadline are changed from the menu") {
    begin(Realm().nextTurn());
    chooseFromMenu("Change a Table…");
    choose("Value", "Temple cost");
    fillIn("New value", "260");
    press("Change it");
    chooseFromMenu("Add or Remove a Player…");
    choose("People", "Stygians");
    fillIn("Player's name", "Dana");
    press("Make the change");
    chooseFromMenu("Add or Remove a Player…");
    choose("What happens", "A player leaves");
    press("Make the change");
    CHECK_THAT(listed("Standings"), has("Out of the campaign"));
    chooseFromMenu("Set a Deadline…");
    press("Set the deadline");
    const Table table = saved();
    CHECK(table.at("tables/0/change") == "temple cost 260");
    CHECK(table.at("players/stygians/hexes") == 4);
    CHECK(table.at("players/stygians/player") == "Dana");
    CHECK(table.at("due").is_string());
}

} // namespace thorns::test
