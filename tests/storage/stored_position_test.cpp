#include "core/campaign/script.hpp"
#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

Json fileJson(const Campaign& campaign) {
    return Json::parse(storage::campaignFile(campaign).toStdString());
}

storage::Loaded loadedFrom(const Json& file) {
    return storage::parseFile(QByteArray::fromStdString(file.dump()), Seed{});
}

/// As if a later version had corrected the rules against that step.
Json withRefusedStep(const Campaign& campaign, std::size_t step, const char* list = "steps") {
    Json file = fileJson(campaign);
    file[list][step]["order"] = "attack gaza from antioch";
    return file;
}

std::vector<std::string> historyLines(const Campaign& campaign) {
    std::vector<std::string> lines;
    for (const HistoryEntry& entry : campaign.game().history()) {
        lines.push_back(entry.title + entry.detail + entry.game->status({})["factions"].dump());
    }
    return lines;
}

} // namespace

TEST_CASE("A file whose steps no longer replay opens with its whole record in every phase") {
    Json scenario = standardScenario();
    scenario["options"]["may_pass"] = true;
    Ids phases;
    const auto checkRecord = [&](const Campaign& campaign) {
        const Table table(campaign);
        const storage::Loaded loaded = loadedFrom(withRefusedStep(campaign, 1));
        const Table opened(loaded.campaign);
        REQUIRE_THAT(loaded.notice, has("Step 2, \"attack gaza from antioch\", can no longer") &&
                                        has("the position that its file stored, with"));
        REQUIRE(opened.status() == table.status());
        REQUIRE(opened.orders() == table.orders());
        REQUIRE(opened.post("text") == table.post("text"));
        REQUIRE(historyLines(opened.campaign) == historyLines(campaign));
        REQUIRE(opened.campaign.game().snapshots(Viewer::referee()) ==
                campaign.game().snapshots(Viewer::referee()));
        phases.insert(table.at("phase").get<std::string>());
    };
    const std::string start = "player amalric Alice\nnote " + awkwardName;
    for (Table table : {Table(), Table::on(scenario)}) {
        playAtRandom(table.play(start).campaign, 3, [&] { checkRecord(table.campaign); });
    }
    Table teams;
    teams.campaign.setToday(parseDate("2027-01-03"));
    playScript(teams.play(start).campaign,
               contentsOf(projectFile("tests/fixtures/examples/teams.orders")),
               [&](const Campaign& now) {
                   // The record does not keep what a battle read before its correction.
                   if (!now.steps().back().order.starts_with("correct")) {
                       checkRecord(now);
                   }
               });
    Table tie(start);
    playScript(tie.campaign,
               contentsOf(projectFile("tests/fixtures/examples/initiative-tie.orders")),
               checkRecord);
    CHECK(phases == Ids{"attack", "battle", "initiative", "over", "prize"});
}

TEST_CASE("Play goes on from a stored position as it would have and survives saving") {
    Table table(contentsOf(projectFile("tests/fixtures/posts/crown/story.orders")));
    const Json broken = withRefusedStep(table.campaign, 3);
    Table opened(loadedFrom(broken).campaign);
    CHECK(opened.status() == table.status());
    CHECK_THAT(opened.post("text"), has("Battles are due within a month.") &&
                                        has("no turn came for six weeks") && has("Road added"));
    CHECK_FALSE(opened.campaign.canUndo());
    CHECK_THAT(opened.refusal("correct 1163 2 terrain Middle Eastern Plain"), has("stored record"));

    playAtRandom(table.campaign, 7);
    playAtRandom(opened.campaign, 7);
    CHECK(opened.status() == table.status());
    CHECK(fileJson(opened.campaign)["snapshots"].back() ==
          fileJson(table.campaign)["snapshots"].back());

    const storage::Loaded again = loadedFrom(fileJson(opened.campaign));
    CHECK(again.notice.empty());
    CHECK(fileJson(again.campaign) == fileJson(opened.campaign));
    CHECK(fileJson(again.campaign)["set_aside"][0]["steps"] == broken["steps"]);

    const Campaign twice = loadedFrom(withRefusedStep(again.campaign, 0)).campaign;
    CHECK(twice.stepsSetAside().size() == 2);
    CHECK(twice.game().status({}) == table.status());
}

TEST_CASE("A Prize that the rules would now make smaller stands as it was stored") {
    // By today's rules, 60-59 is worth Tripoli alone. The file says 6 Shields, and Krak is taken.
    Json file =
        fileJson(Table("attack tripoli from beirut\nresult amalric 70-10\ntake krak").campaign);
    const Json status = file["status"];
    file["steps"][1]["order"] = "result amalric 60-59";
    file["this_year"]["battles"][0]["inflicted"] = {{"amalric", 60}, {"bohemond", 59}};
    const Table opened(loadedFrom(file).campaign);
    CHECK(opened.at("prize") == status["prize"]);
    CHECK(opened.at("prize/total") == 6);
    CHECK(opened.at("factions") == status["factions"]);
}

TEST_CASE("Without a usable stored position a file opens before the refused step") {
    Json file = withRefusedStep(
        Table("attack tripoli from beirut\nresult amalric 61-53\nnote kept").campaign, 1);
    SECTION("none") {
        file.erase("status");
    }
    SECTION("one that contradicts the record") {
        file["status"]["phase"] = "prize";
    }
    const storage::Loaded loaded = loadedFrom(file);
    CHECK_THAT(loaded.notice, has("Step 2") && has("from before that step"));
    CHECK(Table(loaded.campaign).at("phase") == "battle");
    CHECK(fileJson(loaded.campaign)["set_aside"][0]["steps"] == file["steps"]);
}

TEST_CASE("A refused step that had been undone costs only its Redo") {
    Table table("attack tripoli from beirut\nresult amalric 61-53\nnote undone");
    table.campaign.undo();
    table.campaign.undo();
    storage::Loaded loaded = loadedFrom(withRefusedStep(table.campaign, 1, "undone"));
    CHECK_THAT(loaded.notice, has("Step 3") && has("had been undone"));
    CHECK(loaded.campaign.cursor() == 1);
    CHECK(loaded.campaign.steps().size() == 2);
}

TEST_CASE("A file of format version 1 keeps its stored position and the steps set aside",
          "[pitfall]") {
    const storage::Opened opened =
        storage::openCampaign(projectFile("tests/fixtures/format-1/set-aside.json"));
    Table played(contentsOf(projectFile("tests/fixtures/posts/crown/story.orders")) +
                 "result amalric 61-53");
    CHECK(opened.notice.empty());
    CHECK(Table(opened.campaign).at("factions") == played.at("factions"));
    CHECK(opened.campaign.stepsSetAside().at(0).steps.size() == played.campaign.steps().size() - 1);
    CHECK_THAT(Table(opened.campaign).post("text"), has("no turn came for six weeks"));
}

TEST_CASE_METHOD(Terminal, "thorns-cli names a refused step and plays on") {
    play("attack tripoli from beirut\nresult amalric 61-53");
    const Json before = status();
    const std::string broken = replaced(contentsOf(file), "from beirut", "from acre");
    folder.write("campaign.json", broken);
    CHECK_THAT(run("status FILE").err, has("Step 1, \"attack tripoli from acre\"") &&
                                           has("No Road joins Acre and Tripoli."));
    CHECK(status() == before);
    CHECK(contentsOf(file) == broken);
    play("attack tripoli from tartus");
    CHECK(run("status FILE").err.empty());
    CHECK_THAT(run("export FILE --format text").out, has("wins 61-53") && has("2. Bohemond"));
    CHECK_THAT(run("backups FILE").out, has("Kept before steps were discarded"));
}

} // namespace thorns::test
