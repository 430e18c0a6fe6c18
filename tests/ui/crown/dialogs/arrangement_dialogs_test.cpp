#include "rules/rule_sets.hpp"
#include "shell/qt_text.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/organiser.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTest>

namespace thorns::test {
namespace {

void write(const Organiser& organiser, const std::string& field, const std::string& text) {
    auto* lines = organiser.find<QPlainTextEdit>(field);
    REQUIRE(lines != nullptr);
    lines->setPlainText(qt(text));
}

std::string inDays(int days) {
    return QDate::currentDate().addDays(days).toString(Qt::ISODate).toStdString();
}

} // namespace

TEST_CASE_METHOD(Organiser, "Teams are typed in and another player is fielded on the set-up") {
    begin("player amalric Alice");
    chooseFromMenu("Teams…");
    write(*this, "Amalric's team", "Alice\nSmith, John\nCarol\n");
    press("Set the teams");
    CHECK(saved().at("teams") ==
          Json{{"amalric", {"Alice", "Smith, John", "Carol"}}, {"bohemond", Json::array()}});
    press("Declare the attack");
    choose("Who fights for Amalric", "Carol");
    CHECK(saved().at("battle/players/amalric") == "Carol");
    CHECK(find<QWidget>("Who fights for Bohemond") == nullptr);
}

TEST_CASE_METHOD(Organiser, "The organiser's words and a report's link reach the post") {
    begin("attack tripoli from beirut\nresult amalric 60-59\nattack tripoli from krak");
    chooseFromMenu("Introduction and House Rules…");
    write(*this, "Introduction", "Hello.\n\nWelcome.");
    write(*this, "House rules", "1. Be kind\n2. Be quick");
    fillIn("Address of the map's picture", "map.png");
    press("Put it in the post");
    CHECK_THAT(screen(), has("needs its whole address"));
    fillIn("Address of the map's picture", "");
    press("Put it in the post");
    chooseFromMenu("Link a Battle Report…");
    fillIn("Address of the report", "https://a.org/1");
    choose("Under the battle", "1163, battle 1");
    press("Add the link");
    press("Copy forum post");
    CHECK_THAT(clipboard(), has("Hello.\n\nWelcome.") && has("[*]Be kind\n[*]Be quick") &&
                                has("gains Tripoli.\nReport: [url]https://a.org/1[/url]"));
}

TEST_CASE_METHOD(Organiser, "The password is copied only by the link that says so") {
    begin("attack tripoli from beirut");
    CHECK_FALSE(canPress("Copy it with the password, to send in private"));
    chooseFromMenu("The Game's Lobby…");
    fillIn("Password", "swordfish");
    press("Use these settings");
    press("Copy the set-up");
    CHECK_THAT(clipboard(), !has("swordfish"));
    press("Copy it with the password, to send in private");
    CHECK_THAT(clipboard(), has("swordfish"));
}

TEST_CASE_METHOD(Organiser,
                 "A deadline that is near offers a reminder and more time and the forfeit") {
    begin("attack tripoli from beirut\ndeadline " + inDays(10));
    CHECK_FALSE(canPress("Copy a reminder"));
    begin("attack tripoli from beirut\ndeadline " + inDays(-1));
    press("Copy a reminder");
    CHECK(clipboard() == runBuilt(THORNS_CLI_PROGRAM, "export FILE --kind reminder", file()).out);
    press("Extend…");
    press("Set the deadline");
    CHECK(saved().at("deadline") == inDays(7));
    press("Undo");
    press("Forfeit…");
    choose("Outcome", "Amalric wins");
    press("Record the ruling");
    CHECK_THAT(saved().post("text"), has("Ruling: the deadline passed"));
}

TEST_CASE_METHOD(Organiser, "With a usual length each battle gets its deadline with no click") {
    begin();
    chooseFromMenu("Set a Deadline…");
    press("From now on, give each battle");
    press("Set the deadline");
    CHECK(saved().at("deadline").is_null());
    press("Declare the attack");
    CHECK(saved().at("deadline") == inDays(28));
    CHECK_THAT(screen(), has("20:00, in 28 days"));
}

TEST_CASE_METHOD(Organiser, "A correction offers to keep the map where that would save battles") {
    begin("attack tripoli from beirut\nresult amalric 52-12\ntake tartus, margat\n"
          "attack margat from latakia\nresult bohemond 30-25");
    const Json before = saved().status();
    chooseFromMenu("Correct a Battle…");
    choose("Battle", "1163, battle 1");
    CHECK_FALSE(canPress("Keep the map: the gains stand"));
    fillIn("Amalric's army: % routed", "13");
    CHECK(canPress("Apply, and withdraw 1 battle"));
    press("Keep the map: the gains stand");
    press("Apply the correction");
    CHECK(saved().status() == before);
    CHECK_THAT(saved().post("text"), has("wins 52-13"));
}

TEST_CASE_METHOD(Organiser, "A Stronghold is handed over in the window") {
    begin();
    chooseFromMenu("Hand Over a Stronghold…");
    choose("Stronghold", "Tartus, to Amalric");
    fillIn("Reason, for the post", "a slip");
    press("Hand it over");
    CHECK(saved().campaign.steps().back().order == "give tartus to amalric because a slip");
}

TEST_CASE_METHOD(Organiser, "In a solo campaign the program moves and says why") {
    begin("attack tripoli from beirut");
    chooseFromMenu("Play Solo…");
    press("The program plays Bohemond");
    press("OK");
    press("Enter the result");
    fillIn("Result sentence", "Amalric wins 60-59");
    const Table before = saved();
    press("Record the result");
    CHECK_THAT(screen(), has("The program has moved") && has("Bohemond attacks Tripoli from") &&
                             has("against the game's own AI"));
    press("Undo");
    CHECK(saved().status() == before.status());
}

TEST_CASE_METHOD(Organiser, "Trying it out leaves the campaign untouched") {
    begin("player amalric Alice");
    const QString real = file();
    const std::string bytes = contentsOf(real);
    chooseFromMenu("Try It Out");
    press("Declare the attack");
    CHECK_THAT(screen(), has("Trying it out") && has("What if: "));
    press("Back to the real campaign");
    CHECK((contentsOf(real) == bytes));
    CHECK((file() == real));
    CHECK(canPress("Declare the attack"));
}

TEST_CASE_METHOD(Organiser, "The window copies the options and the map with its halos") {
    begin();
    chooseFromMenu("Copy “Your Move”");
    CHECK(clipboard() == runBuilt(THORNS_CLI_PROGRAM, "export FILE --kind options", file()).out);
    chooseFromMenu("Copy Map");
    const QImage plain = QGuiApplication::clipboard()->image();
    chooseFromMenu("Copy Map with What Is at Stake");
    CHECK(QGuiApplication::clipboard()->image().width() == plain.width());
    CHECK((QGuiApplication::clipboard()->image() != plain));
}

TEST_CASE_METHOD(
    Organiser,
    "The first page has every campaign with the overdue first and offers corrected Roads") {
    Table late("road add beaufort tiberias\nattack tripoli from beirut\ndeadline " + inDays(-2));
    late.campaign.retitle("Late");
    for (const Campaign& campaign :
         {late.campaign, storage::standardCampaign(*ruleSets()[1], Seed{1}), Table().campaign}) {
        restart(folder.write(campaign.title() + ".thorns",
                             storage::campaignFile(campaign).toStdString()));
    }
    chooseFromMenu("All My Campaigns");
    const auto* list = find<QListWidget>("Recent campaigns");
    REQUIRE(QTest::qWaitFor([&] { return list->item(0)->text() == u"Late (overdue)"; }));
    const auto detail = [&](int row) {
        return list->item(row)->data(Qt::AccessibleDescriptionRole).toString().toStdString();
    };
    CHECK_THAT(detail(0), has("The battle for Tripoli awaits its result") && has("2 days ago"));
    CHECK_THAT(detail(1), has("1163, battle 1. Amalric is to attack."));
    CHECK_THAT(detail(2), has("War by Proxy, "));
    settle();
    press("Use the Roads as last corrected");
    press("Start the campaign");
    CHECK(saved().at("road_changes") == late.at("road_changes"));
    CHECK_FALSE(saved().campaign.canUndo());
}

} // namespace thorns::test
