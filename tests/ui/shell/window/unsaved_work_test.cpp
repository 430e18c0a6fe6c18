#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/organiser.hpp"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableWidget>

namespace thorns::test {

TEST_CASE_METHOD(Organiser, "Pasting from an empty clipboard does nothing in any box of lines") {
    begin();
    chooseFromMenu(GENERATE("Teams…", "Introduction and House Rules…", "Import a Forum Thread…"));
    QGuiApplication::clipboard()->clear();
    const auto boxes = QApplication::activeModalWidget()->findChildren<QPlainTextEdit*>();
    REQUIRE_FALSE(boxes.isEmpty());
    for (QPlainTextEdit* box : boxes) {
        box->setFocus();
        key("Ctrl+V");
        CHECK(box->toPlainText().isEmpty());
    }
}

TEST_CASE_METHOD(Organiser, "An edited scenario is not left behind on the first page unasked") {
    begin();
    chooseFromMenu("Scenario Editor…");
    press("Sides");
    fillIn("First faction: Name", "York");
    press("Start a campaign on it");
    press("Back to my campaign");
    CHECK_THAT(screen(), has("York's player"));
    CHECK_FALSE(window->close());

    unsavedAnswer = Prompts::Unsaved::SaveAs;
    pickedFile = folder.path("york.json");
    press("Back to my campaign");
    CHECK(canPress("Declare the attack"));
    CHECK(Json::parse(contentsOf(pickedFile))["factions"][0]["name"] == "York");
}

TEST_CASE_METHOD(Organiser, "A draft with errors is saved and opens in its editor again") {
    press("Make or edit a scenario…");
    press("Dice");
    find<QSpinBox>("First die, row 1: to")->setValue(2);
    CHECK_FALSE(window->close());
    pickedFile = folder.path("draft.json");
    press("Save them…");
    restart(pickedFile);
    press("Dice");
    CHECK(find<QSpinBox>("First die, row 1: to")->value() == 2);
    CHECK_FALSE(canPress("Start a campaign on it"));
}

TEST_CASE_METHOD(Organiser, "The other games' editors save a draft with errors too") {
    press("War by Proxy");
    press("Make or edit a scenario…");
    find<QTableWidget>("Leaders")->item(0, 0)->setText({});
    key("Esc");
    key("Esc");
    pickedFile = folder.path("draft.json");
    press("Save them…");
    restart(pickedFile);
    REQUIRE(find<QTableWidget>("Leaders") != nullptr);
    CHECK(find<QTableWidget>("Leaders")->item(0, 0)->text().isEmpty());
}

TEST_CASE_METHOD(Organiser, "A form asks before it throws long typing away") {
    begin();
    chooseFromMenu("Introduction and House Rules…");
    paste("Welcome.");
    key("Esc");
    press("Keep editing");
    press("Put it in the post");
    CHECK(saved().at("settings/introduction") == "Welcome.");
}

} // namespace thorns::test
