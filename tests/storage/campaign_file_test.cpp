#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "storage/mail/receiving.hpp"
#include "storage/mail/sending.hpp"
#include "storage/reading.hpp"
#include "storage/writing.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/mail.hpp"
#include "support/table.hpp"

#include <QDirIterator>

namespace thorns::test {
namespace {

Table reloaded(const QByteArray& file) {
    return Table(storage::parseFile(file, Seed{5}).campaign);
}

Table fiveYears() {
    return Table("player amalric Alice\n" +
                 contentsOf(projectFile("tests/fixtures/examples/points-victory.orders")));
}

} // namespace

TEST_CASE("The file holds a snapshot of every finished year") {
    const Json file = Json::parse(storage::campaignFile(fiveYears().campaign).toStdString());
    REQUIRE(file["snapshots"].size() == 5);
    CHECK(file["snapshots"][0]["year"] == 1163);
    CHECK(file["snapshots"][0]["factions"]["amalric"]["shields"] == 24);
    CHECK(file["snapshots"][1]["factions"]["amalric"]["shields"] == 26);
    CHECK(file["snapshots"][1]["battles"][1]["gains"] == Json{"tripoli"});
    CHECK(file["snapshots"][4]["winner"] == "amalric");
}

TEST_CASE("A new campaign goes on from an exported year") {
    const Table source = fiveYears();
    Table next = reloaded(storage::savedPeriodFile(source.campaign, 1164, Viewer::referee()));
    CHECK(next.at("year") == 1165);
    CHECK(next.at("factions/amalric/conquered") == 2);
    CHECK(next.at("players/amalric") == "Alice");
    CHECK_FALSE(next.campaign.canUndo());
    next.play("attack krak from tripoli");
    CHECK(reloaded(storage::campaignFile(next.campaign)).status() == next.status());

    CHECK(
        reloaded(storage::savedPeriodFile(source.campaign, 1167, Viewer::referee())).at("winner") ==
        "amalric");
    CHECK_THAT(refusalOf([] {
                   (void)storage::savedPeriodFile(Table().campaign, 1163, Viewer::referee());
               }),
               has("not a finished year"));
}

TEST_CASE("A file that cannot be read is refused with its name and the place and the cause") {
    Folder folder;
    const std::string good =
        storage::campaignFile(Table("attack tripoli from beirut").campaign).toStdString();
    const auto refusalFor = [&](const std::string& bytes) {
        const QString path = folder.write("bad.json", bytes);
        std::string message = refusalOf([&] { (void)storage::openCampaign(path).campaign; });
        CHECK_THAT(message, has("bad.json: "));
        CHECK(contentsOf(path) == bytes);
        return message;
    };
    CHECK_THAT(refusalFor(""), has("empty"));
    CHECK_THAT(refusalFor(good.substr(0, 30)), has("line 2"));
    CHECK_THAT(refusalFor("[1, 2]"), has("not a file of this program"));
    CHECK_THAT(refusalFor(replaced(good, "\"version\": 3", "\"version\": 99")),
               has("newer version"));
    CHECK_THAT(refusalFor(replaced(good, "{\"order\"", "{\"odrer\"")),
               has("steps[0]: \"order\" is missing"));
    CHECK_THAT(refusalFor(standardScenario().dump()), has("this is a scenario"));
    CHECK_THAT(refusalOf([&] { (void)storage::openCampaign(folder.path("none.json")).campaign; }),
               has("no such file"));
    CHECK_THAT(refusalOf([&] { storage::writeWithoutWaiting(folder.path("gone/a.json"), "x"); }),
               has("its folder does not exist"));
}

TEST_CASE("Files of format version 1 open and play on and save", "[pitfall]") {
    Table table = fixture("format-1/campaign");
    CHECK(table.campaign.title() == awkwardName);
    CHECK(table.at("year") == 1164);
    CHECK(table.at("players") == Json{{"amalric", "Alice"}, {"bohemond", "Bob"}});
    CHECK(table.at("terrain") == "Mediterranean Plain");
    table.campaign.redo();
    CHECK(table.at("prize") == Json{{"total", 3}, {"left", 1}, {"choices", {"beaufort"}}});
    table.play("take beaufort");
    CHECK(reloaded(storage::campaignFile(table.campaign)).at("factions/amalric/shields") == 24);

    const Table year =
        reloaded(storage::readBytes(projectFile("tests/fixtures/format-1/year.json")));
    CHECK(year.at("factions/bohemond/shields") == 13);
    CHECK(year.at("to_act") == "amalric");
}

TEST_CASE("A file of format version 1 keeps its rulings and Roads and corrections") {
    const Table table = fixture("format-1/put-right");
    CHECK(table.post("text") == contentsOf(projectFile("tests/fixtures/posts/crown/text.txt")));
}

TEST_CASE("Files of format version 2 keep their teams and days and arrangements") {
    const Table table = fixture("format-2/campaign");
    CHECK(table.post("phpbb") == contentsOf(projectFile("tests/fixtures/posts/crown/teams.txt")));
    const Table year =
        reloaded(storage::readBytes(projectFile("tests/fixtures/format-2/year.json")));
    CHECK(year.at("teams/bohemond") == Json{"Dave", "Erin"});
    CHECK(year.at("settings/password") == "swordfish");
}

TEST_CASE("A Chronopia of format version 2 keeps its sheets and tables and newcomers") {
    const Table table = fixture("format-2/chronopia");
    CHECK(table.at("turn") == 2);
    CHECK(table.at("players/elves/sheet/lines/0") == "if attacked: withdraw");
    CHECK(table.at("tables/0/change") == "temple cost 260");
    CHECK(table.at("players/stygians/hexes") == 4);
    CHECK(table.at("due") == "2027-01-31T19:00:00Z");
}

TEST_CASE("Every saved campaign replays to the position that it stored") {
    QDirIterator files(projectFile("tests/fixtures"), {QStringLiteral("*.json")}, QDir::Files,
                       QDirIterator::Subdirectories);
    int campaigns = 0;
    while (files.hasNext()) {
        const QFileInfo found(files.next());
        const Json file = Json::parse(contentsOf(found.filePath()));
        if (file.value("format", "") == "thorns-campaign") {
            const Table table =
                fixture((found.dir().dirName() + u'/' + found.baseName()).toStdString());
            for (const auto& [key, value] : file["status"].items()) {
                CAPTURE(found.filePath().toStdString(), key);
                // Later versions add keys, which a patch from the stored value shows as "add".
                for (const Json& change : Json::diff(value, table.at(key))) {
                    CHECK(change["op"] == "add");
                }
            }
            CHECK(reloaded(storage::campaignFile(table.campaign)).status() == table.status());
            ++campaigns;
        }
    }
    CHECK(campaigns >= 12);
}

TEST_CASE("A game by mail of format version 2 plays the message that was on its way") {
    const Table sender = fixture("format-2/by-mail-sender");
    const Table receiver = fixture("format-2/by-mail-receiver");
    const Table received(storage::withMovesReceived(
        &receiver.campaign, contentsOf(projectFile("tests/fixtures/format-2/by-mail-message.txt")),
        false));
    CHECK(received.at("leaders/edward-i/area") == "ile-de-france");
    CHECK(received.at("leaders") == sender.at("leaders"));
}

TEST_CASE("A corrected step of format version 2 stays corrected") {
    CHECK_THAT(fixture("format-2/corrected-step").campaign.record().at(6).order, has("brittany"));
}

TEST_CASE("Files of format version 3 keep their zone and their names") {
    const Table table = fixture("format-3/campaign");
    CHECK(table.at("due") == "2027-04-03T19:00:00Z");
    CHECK(table.at("usual_length/time") == "20:00 Europe/London");
    CHECK_THAT(table.post("text"), has("1. Amalric (Smith, John): attacks") && !has("Alcie"));
}

TEST_CASE("A campaign that was taken over opens from format version 3") {
    const Table table = fixture("format-3/taken-over");
    CHECK(table.at("year") == 1165);
    CHECK(table.at("factions/amalric/shields") == 24 - 2 + 1);
    CHECK_THAT(table.post("text"), has("attacks Saida from Beirut") && has("by sea"));
}

TEST_CASE("A campaign of many factions opens from format version 3") {
    const Table table = fixture("format-3/rounds");
    // South won by 34 in round 1, and North by 32.
    CHECK(table.at("order") == Json::array({"south", "north", "east"}));
    CHECK(table.heldBy("south") == Ids{"krak", "beirut", "amman", "jerusalem", "kerak"});
    CHECK(table.at("battles/0/target") == "tripoli");
    CHECK(table.at("deadline") == "2027-02-01");
    CHECK_THAT(table.post("text"), has("Half way"));
}

TEST_CASE("A game by mail of format version 3 rolls the dice that it was committed to") {
    const Table sender = fixture("format-3/by-mail-sender");
    const std::string answer =
        contentsOf(projectFile("tests/fixtures/format-3/by-mail-answer.txt"));
    const Table answered = received(sender, answer);
    REQUIRE(sender.campaign.steps().empty());
    CHECK(answered.campaign.steps().front().dice == std::vector{2, 4});
    CHECK_THAT(refusalOf([&] { (void)received(answered, answer); }), has("played already"));
}

TEST_CASE("A seed rolls the same dice as in format version 1") {
    const Campaign saved = fixture("format-1/campaign").campaign;
    Table table({}, saved.seed());
    for (const Step& step : saved.steps()) {
        CHECK(table.play(step.order).campaign.steps().back().dice == step.dice);
    }
}

TEST_CASE("The example is a finished campaign of five years") {
    const Table example(storage::exampleCampaign(crown::ruleSet()));
    CHECK(example.at("phase") == "over");
    CHECK(finishedPeriods(example.campaign.game()) == std::vector{1163, 1164, 1165, 1166, 1167});
}

} // namespace thorns::test
