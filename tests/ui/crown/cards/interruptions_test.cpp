#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "storage/saving.hpp"
#include "support/catch.hpp"
#include "support/organiser.hpp"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

// What is half done when something else happens.
namespace thorns::test {
namespace {

void playElsewhere(Organiser& organiser, const std::string& order) {
    (void)storage::saveOver(organiser.file(),
                            storage::campaignFile(organiser.saved().play(order).campaign));
    organiser.window->document()->checkFile();
    settle();
}

QString textIn(const Organiser& organiser, const std::string& field) {
    const auto* line = organiser.find<QLineEdit>(field);
    REQUIRE(line != nullptr);
    return line->text();
}

} // namespace

TEST_CASE_METHOD(Organiser, "A half-typed result outlasts a note and a deadline and a look back") {
    begin("attack tripoli from beirut");
    press("Enter the result");
    fillIn("Amalric's army: % routed", "47");
    fillIn("Bohemond's army: % routed", "6");
    window->document()->play("note Still counting");
    playElsewhere(*this, "deadline 2027-01-31");
    type("2");
    clickEntry("History", "Start of 1163");
    press("Back to the present");
    press("Record the result");
    CHECK(saved().state().battle->result->score->inflicted.values == std::array{62, 47});
}

TEST_CASE_METHOD(Organiser, "What was typed for one battle is not offered for the next") {
    begin("attack tripoli from beirut");
    press("Enter the result");
    fillIn("Result sentence", "Amalric wins 62-");
    playElsewhere(*this, "note Soon");
    CHECK(textIn(*this, "Result sentence") == u"Amalric wins 62-");
    playElsewhere(*this, "result amalric 60-59\nattack tripoli from tartus");
    press("Enter the result");
    CHECK(textIn(*this, "Result sentence").isEmpty());
}

TEST_CASE_METHOD(Organiser, "Half-typed dice outlast a change") {
    begin("attack tripoli from beirut");
    press("Dice rolled elsewhere…");
    fillIn("First die", "2");
    playElsewhere(*this, "note Rolling");
    CHECK(textIn(*this, "First die") == u"2");

    begin(Table(storage::standardCampaign(*ruleSets()[1], Seed{1})));
    fillIn("Dice rolled elsewhere", "3");
    playElsewhere(*this, "player english Edward");
    CHECK(textIn(*this, "Dice rolled elsewhere") == u"3");
}

TEST_CASE_METHOD(Organiser, "A change under a held button ends the click") {
    begin("attack tripoli from beirut\nresult amalric 70-5");
    const QPoint tartus = positionOf("Tartus");
    QTest::mousePress(map().viewport(), Qt::LeftButton, {}, tartus);
    playElsewhere(*this, "note Meanwhile");
    QTest::mouseRelease(map().viewport(), Qt::LeftButton, {}, tartus);
    CHECK(saved().campaign.steps().back().order == "note Meanwhile");
}

TEST_CASE_METHOD(Organiser, "Undo under a held button ends the drag of what it takes away") {
    begin();
    chooseFromMenu("Scenario Editor…");
    QWidget* view = map().viewport();
    QTest::mouseClick(view, Qt::LeftButton, {}, QPoint(view->width() / 4, view->height() / 3));
    settle();
    type("Cyprus");
    key("Return");
    REQUIRE(map().map().places.size() == 24);
    const QPoint start = map().positionOf(23) + QPoint(GENERATE(0, 40), 0);
    const auto moveTo = [&](QPoint to) {
        QMouseEvent move(QEvent::MouseMove, to, view->mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                         {});
        QCoreApplication::sendEvent(view, &move);
    };
    QTest::mousePress(view, Qt::LeftButton, {}, start);
    moveTo(start + QPoint(20, 20));
    key("Ctrl+Z");
    key("Ctrl+Z");
    moveTo(start + QPoint(50, 50));
    QTest::mouseRelease(view, Qt::LeftButton, {}, start + QPoint(50, 50));
    CHECK(map().map().places.size() == 23);
    CHECK_FALSE(canPress("Undo"));
}

TEST_CASE_METHOD(Organiser, "An unclear sentence gets a button for each reading") {
    begin("attack tripoli from beirut");
    press("Enter the result");
    fillIn("Result sentence", "Bohemond deserved to win, 58-61");
    CHECK_FALSE(canPress("Record the result"));
    CHECK(canPress("Bohemond wins 61-58"));
    press("Amalric wins 61-58");
    press("Record the result");
    CHECK(saved().campaign.steps().back().order == "result amalric 61-58");
}

TEST_CASE_METHOD(Organiser, "A refusal stands beside the click until the next one") {
    begin();
    clickOnMap("Jerusalem");
    const QList<QLabel*> notices = window->findChildren<QLabel*>(Qt::FindDirectChildrenOnly);
    REQUIRE(notices.size() == 1);
    CHECK_THAT(notices[0]->text().toStdString(), has("Jerusalem"));
    CHECK(notices[0]
              ->geometry()
              .marginsAdded({0, 25, 0, 25})
              .contains(map().viewport()->mapTo(window.get(), positionOf("Jerusalem"))));
    clickOnMap("Tripoli");
    CHECK(window->findChildren<QLabel*>(Qt::FindDirectChildrenOnly).isEmpty());
}

TEST_CASE_METHOD(Organiser, "The only legal attack is chosen already") {
    begin();
    CHECK_THAT(screen(), has("Tripoli from Beirut is the only possible attack."));
    CHECK(canPress("Declare the attack"));
    begin("attack tripoli from beirut\nresult amalric 60-59");
    CHECK_FALSE(canPress("Declare the attack"));
}

} // namespace thorns::test
