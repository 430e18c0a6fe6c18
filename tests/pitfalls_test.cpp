#include "core/forecast/forecast.hpp"
#include "storage/backups.hpp"
#include "storage/campaign_file.hpp"
#include "storage/clock.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/organiser.hpp"

#include <QDirIterator>
#include <QImage>

// Faults that users of similar programs have reported. Those that belong to one part of the program
// are tested with it. `thorns-tests [pitfall]` runs them all.
namespace thorns::test {

TEST_CASE_METHOD(Terminal, "Markup and other scripts survive as a name and a title and a note",
                 "[pitfall]") {
    Table table("player amalric " + awkwardName + "\nnote " + awkwardName);
    table.campaign.retitle(awkwardName);
    folder.write("campaign.json", storage::campaignFile(table.campaign).toStdString());
    play("attack tripoli from beirut");
    const Campaign loaded = storage::openCampaign(file).campaign;
    CHECK(loaded.title() == awkwardName);
    CHECK(status()["players"]["amalric"] == awkwardName);
    CHECK(loaded.steps()[1].order == "note " + awkwardName);
    CHECK_THAT(run("export FILE --format text").out, has("Note: " + awkwardName));
}

TEST_CASE_METHOD(Organiser, "Saving and exporting work in an accented folder", "[pitfall]") {
    begin(exampleOrders());
    REQUIRE(file().contains(u"Štěpán 李/"));
    key("Ctrl+Z");
    CHECK(saved().campaign.canRedo());
    CHECK(storage::readBackups(file()).size() == 1);
    pickedFile = folder.path("rok 李.json");
    chooseFromMenu("1163…");
    CHECK(Json::parse(contentsOf(pickedFile))["year"] == 1163);
    pickedFile = folder.path("mapa Ł.png");
    press("Save map…");
    CHECK(QImage(pickedFile).width() == 1440);
}

TEST_CASE_METHOD(Terminal, "Undo and redo and reload keep a roll", "[pitfall]") {
    for (int battle = 0; battle < 6; ++battle) {
        const std::string listed = run("orders FILE").out;
        const std::string attack = listed.substr(0, listed.find('\n'));
        play(attack);
        const Json rolled = status();
        REQUIRE(run("undo FILE").code == 0);
        REQUIRE(run("redo FILE").code == 0);
        CHECK(status() == rolled);
        REQUIRE(run("undo FILE").code == 0);
        play("note in between\n" + attack);
        CHECK(status() == rolled);
        play("result amalric 30-30");
    }
}

TEST_CASE("Any kind of order and then undo restores the whole state", "[pitfall]") {
    Table table;
    const auto everything = [&] {
        return table.status().dump() + table.post("text") + table.post("html") +
               table.campaign.game().snapshots(Viewer::referee()).dump();
    };
    const std::string story = contentsOf(projectFile("tests/fixtures/posts/crown/story.orders"));
    for (const QString& order : QString::fromStdString(story).trimmed().split(u'\n').mid(1)) {
        const std::string before = everything();
        table.campaign.play(order.toStdString());
        CHECK((everything() != before));
        table.campaign.undo();
        CHECK((everything() == before));
        table.campaign.redo();
    }
}

TEST_CASE_METHOD(Organiser, "Views and forecasts and exports change nothing", "[pitfall]") {
    begin("attack tripoli from beirut\nresult amalric 30-30\nattack beirut from tripoli\n"
          "result amalric 60-59\nattack tartus from tripoli");
    const std::string before = contentsOf(file());
    key("Alt+Left");
    key("Esc");
    press("Copy forum post");
    press("Copy map");
    for (const char* dialog : {"Forum Desk…", "Backups…", "Correct a Battle…"}) {
        chooseFromMenu(dialog);
        key("Esc");
    }
    chooseFromMenu("Forecast…");
    for (const char* command : {"status FILE", "orders FILE", "export FILE --forecast",
                                "forecast FILE --campaigns 100", "snapshot FILE --year 1163"}) {
        CHECK(runBuilt(THORNS_CLI_PROGRAM, command, file()).code == 0);
    }
    CHECK(contentsOf(file()) == before);
    CHECK(storage::campaignFile(window->document()->campaign()).toStdString() == before);
    CHECK(storage::readBackups(file()).empty());
}

TEST_CASE_METHOD(Organiser, "After an edit the allies and the Prize and the attacks are current",
                 "[pitfall]") {
    const auto edit = [this](const std::string& order) {
        window->document()->edit([&](Campaign& campaign) { campaign.play(order); });
        settle();
    };
    begin();
    edit("road add beaufort krak");
    CHECK(glowing() == Ids{"Tripoli", "Krak des Chevaliers"});
    edit("attack tripoli from beirut");
    edit("result amalric 61-53");
    CHECK(glowing() == Ids{"Tripoli", "Beaufort"});

    // 60% of Bohemond's 10 Shields is 6, and Tripoli and Krak take 4 of them.
    edit("correct 1163 1 result amalric 70-10");
    Table played;
    storage::tellTime(played.campaign);
    played.play("road add beaufort krak\nattack tripoli from beirut\nresult amalric 70-10");
    CHECK(saved().status() == played.status());
    CHECK(glowing() == Ids{"Tartus", "Krak des Chevaliers"});
    clickOnMap("Krak des Chevaliers");
    CHECK(saved().at("factions/amalric/ally") == "zengid");
    const std::string shown = screen();
    restart();
    CHECK(screen() == shown);
}

} // namespace thorns::test
