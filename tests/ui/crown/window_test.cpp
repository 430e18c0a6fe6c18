#include "core/overloaded.hpp"
#include "core/text/strings.hpp"
#include "support/catch.hpp"
#include "support/organiser.hpp"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>

namespace thorns::test {
namespace {

using namespace crown;

void playByMouse(const Organiser& organiser, const State& state, const Order& order) {
    const Board& board = *state.board;
    std::visit(
        Overloaded{
            [&](const AttackOrder& it) {
                organiser.clickOnMap(board[it.attack.target].name);
                if (!organiser.canPress("Declare the attack")) {
                    organiser.clickOnMap(board[it.attack.source].name);
                }
                organiser.press("Declare the attack");
            },
            [&](const ResultOrder& it) {
                organiser.press("Enter the result");
                organiser.fillIn("Amalric's army: % routed",
                                 std::to_string(it.score.inflicted[Faction::Second]));
                organiser.fillIn("Bohemond's army: % routed",
                                 std::to_string(it.score.inflicted[Faction::First]));
                organiser.press("Record the result");
            },
            [&](const TakeOrder& it) { organiser.clickOnMap(board[it.strongholds[0]].name); },
            [&](const DoneOrder&) {
                organiser.press("Finish early…");
                organiser.press("Finish anyway");
            },
            [&](const FirstOrder& it) { organiser.press(board[*it.faction].name + " first"); },
            [](const auto&) { FAIL("The examples have no such order."); },
        },
        order);
}

void arrowDownTo(const std::string& startOfTitle) {
    const auto* list = qobject_cast<QListWidget*>(QApplication::focusWidget());
    REQUIRE(list != nullptr);
    for (int presses = 0; list->selectedItems().isEmpty() ||
                          !list->currentItem()->text().toStdString().starts_with(startOfTitle);
         ++presses) {
        REQUIRE(presses <= list->count());
        Organiser::key("Down");
    }
}

void tabTo(const std::string& buttonText) {
    for (int presses = 0;
         QApplication::focusWidget()->property("text").toString().toStdString() != buttonText;
         ++presses) {
        REQUIRE(presses < 4);
        Organiser::key("Tab");
    }
}

void playByKeyboard(const Organiser& /*organiser*/, const State& state, const Order& order) {
    const Board& board = *state.board;
    std::visit(Overloaded{
                   [&](const AttackOrder& it) {
                       arrowDownTo(board[it.attack.target].name + " from " +
                                   board[it.attack.source].name);
                   },
                   [&](const ResultOrder& it) {
                       Organiser::key("Return");
                       Organiser::type(std::to_string(it.score.inflicted[Faction::Second]));
                       Organiser::key("Tab");
                       Organiser::type(std::to_string(it.score.inflicted[Faction::First]));
                   },
                   [&](const TakeOrder& it) { arrowDownTo(board[it.strongholds[0]].name); },
                   [&](const DoneOrder&) {
                       tabTo("Finish early…");
                       Organiser::key("Return");
                       tabTo("Finish anyway");
                   },
                   [&](const FirstOrder& it) { tabTo(board[*it.faction].name + " first"); },
                   [](const auto&) { FAIL("The examples have no such order."); },
               },
               order);
    Organiser::key("Return");
}

void checkNothingIsClipped(const Organiser& organiser) {
    REQUIRE(organiser.window->size() == QSize(1366, 700));
    for (const QLabel* text : organiser.window->findChildren<QLabel*>()) {
        if (text->isVisible() && text->wordWrap()) {
            CAPTURE(text->text().toStdString());
            REQUIRE(text->heightForWidth(text->width()) <= text->height());
        }
    }
    for (const QScrollArea* area : organiser.window->findChildren<QScrollArea*>()) {
        REQUIRE(area->widget()->width() <= area->viewport()->width());
    }
}

void playExample(const std::string& name,
                 void (*playOne)(const Organiser&, const State&, const Order&)) {
    Organiser organiser;
    Organiser::key("Return");
    const std::string stem = "tests/fixtures/examples/" + name;
    const std::string script = contentsOf(projectFile(stem + ".orders"));
    int played = 0;
    for (const std::string_view line : split(trimmed(script), '\n')) {
        CAPTURE(name, line);
        const State state = organiser.saved().state();
        playOne(organiser, state, parseOrder(*state.board, line));
        REQUIRE(std::ssize(organiser.saved().campaign.steps()) == ++played);
        checkNothingIsClipped(organiser);
        if (played % 5 == 0) {
            organiser.restart();
        }
    }
    const Json expected = Json::parse(contentsOf(projectFile(stem + ".status.json")));
    CHECK(organiser.saved().at("factions") == expected["factions"]);
    CHECK(organiser.saved().at("winner") == expected["winner"]);
    organiser.press("Copy the finale");
    CHECK_THAT(Organiser::clipboard(), has("Honours"));
    organiser.press("Copy forum post");
    CHECK(Organiser::clipboard() == organiser.saved().post("phpbb"));
}

} // namespace

TEST_CASE("Whole campaigns are played by clicks with the program closed now and then",
          "[real-desktop]") {
    playExample(GENERATE("drawn-campaign", "initiative-tie", "points-victory", "wipe-out"),
                playByMouse);
}

TEST_CASE("Whole campaigns are played by keyboard") {
    playExample(GENERATE("drawn-campaign", "initiative-tie"), playByKeyboard);
}

} // namespace thorns::test
