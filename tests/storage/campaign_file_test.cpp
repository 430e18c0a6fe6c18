#include "core/text.hpp"
#include "storage/campaign_file.hpp"
#include "storage/text_file.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/table.hpp"

#include <QStringEncoder>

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
    Table next = reloaded(storage::savedYearFile(source.campaign, 1164));
    CHECK(next.at("year") == 1165);
    CHECK(next.at("factions/amalric/conquered") == 2);
    CHECK(next.at("players/amalric") == "Alice");
    CHECK_FALSE(next.campaign.canUndo());
    next.play("attack krak from tripoli");
    CHECK(reloaded(storage::campaignFile(next.campaign)).status() == next.status());

    CHECK(reloaded(storage::savedYearFile(source.campaign, 1167)).at("winner") == "amalric");
    CHECK_THAT(refusalOf([] { (void)storage::savedYearFile(Table().campaign, 1163); }),
               has("not a finished year"));
}

TEST_CASE("Markup and other scripts survive as a name and a title") {
    Table table("player amalric " + awkwardName);
    table.campaign.retitle(awkwardName);
    const Table loaded = reloaded(storage::campaignFile(table.campaign));
    CHECK(loaded.campaign.title() == awkwardName);
    CHECK(loaded.at("players/amalric") == awkwardName);
}

TEST_CASE("A file reads the same after an editor has saved it its own way") {
    const Table table("player amalric Zoë\nattack tripoli from beirut");
    const QString text = QString::fromUtf8(storage::campaignFile(table.campaign));
    const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
    };
    for (const QByteArray& file :
         {encoded(QStringConverter::Utf8), encoded(QStringConverter::Utf16LE),
          encoded(QStringConverter::Utf16BE), text.toLatin1(), text.toUtf8().replace("\n", "\r\n"),
          text.normalized(QString::NormalizationForm_D).toUtf8(),
          QByteArray::fromStdString(nlohmann::json::parse(text.toStdString()).dump())}) {
        CHECK(reloaded(file).post("text") == table.post("text"));
    }
}

TEST_CASE("A file that cannot be read is refused with its name and the place and the cause") {
    Folder folder;
    const std::string good =
        storage::campaignFile(Table("attack tripoli from beirut").campaign).toStdString();
    const auto refusalFor = [&](const std::string& bytes) {
        const QString path = folder.write("bad.json", bytes);
        std::string message = refusalOf([&] { (void)storage::loadCampaign(path); });
        CHECK_THAT(message, has("bad.json: "));
        CHECK(contentsOf(path) == bytes);
        return message;
    };
    CHECK_THAT(refusalFor(""), has("empty"));
    CHECK_THAT(refusalFor(good.substr(0, 30)), has("line 2"));
    CHECK_THAT(refusalFor("[1, 2]"), has("not a file of this program"));
    CHECK_THAT(refusalFor(replaced(good, "\"version\": 1", "\"version\": 99")),
               has("newer version"));
    CHECK_THAT(refusalFor(replaced(good, "from beirut", "from acre")),
               has("steps[0]: ") && has("No Road joins Acre and Tripoli."));
    CHECK_THAT(refusalFor(standardScenario().dump()), has("this is a scenario"));
    CHECK_THAT(refusalOf([&] { (void)storage::loadCampaign(folder.path("none.json")); }),
               has("no such file"));
    CHECK_THAT(refusalOf([&] { storage::writeAtomically(folder.path("gone/a.json"), "x"); }),
               has("its folder does not exist"));
}

TEST_CASE("Files of format version 1 open and play on and save") {
    Table table(storage::loadCampaign(projectFile("tests/fixtures/format-1/campaign.json")));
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
    const Table table(storage::loadCampaign(projectFile("tests/fixtures/format-1/put-right.json")));
    CHECK(table.post("text") == contentsOf(projectFile("tests/fixtures/posts/text.txt")));
}

TEST_CASE("A seed rolls the same dice as in format version 1") {
    const Campaign saved =
        storage::loadCampaign(projectFile("tests/fixtures/format-1/campaign.json"));
    Table table({}, saved.seed());
    for (const Step& step : saved.steps()) {
        CHECK(table.play(step.order).campaign.steps().back().dice == step.dice);
    }
}

TEST_CASE("The example is a finished campaign of five years") {
    const Table example(storage::exampleCampaign(crown::ruleSet()));
    CHECK(example.at("phase") == "over");
    CHECK(finishedYears(example.campaign.game()) == std::vector{1163, 1164, 1165, 1166, 1167});
}

} // namespace thorns::test
