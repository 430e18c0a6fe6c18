#include "core/drawing/map_drawing.hpp"
#include "core/drawing/svg.hpp"
#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/realm.hpp"

namespace thorns::test {
namespace {

/// Every post in every format, the status, the map and its tooltips.
std::string allThatIsShown(const Campaign& campaign, const std::string& reader) {
    const Game& game = campaign.game();
    const Viewer viewer = viewerNamed(game, reader);
    const Assets none = [](const std::string& /*path*/) { return std::string(); };
    std::string all =
        game.status(viewer).dump() + findPostFormat("text")->write(game.summary(viewer), none);
    for (const PostFormat& format : postFormats()) {
        for (const auto& [kind, turn] : {std::pair{PostKind::Campaign, std::optional<int>()},
                                         {PostKind::Campaign, 1},
                                         {PostKind::Latest, {}},
                                         {PostKind::SetUp, {}}}) {
            all += refusalOf([&, which = kind, when = turn] {
                all += format.write(campaign.post(format, which, when, viewer), none);
            });
        }
    }
    const MapModel map = campaign.map(viewer);
    for (const MapPlace& place : map.places) {
        all += joined(place.details, "\n");
    }
    for (const MapCounter& counter : map.counters) {
        all += counter.name + joined(counter.details, "\n");
    }
    return all + svgElement(drawingOf(map), map.moment);
}

const std::string everyOption = "spies, supply, home terrain, rivers, labyrinth, deserters";

} // namespace

TEST_CASE("Secrets: planted ones are in no output but their owner's and the referee's") {
    Json scenario = realmScenario();
    scenario["exploration"][8]["name"] = "FOUND-SHRINE";
    scenario["exploration"][9]["name"] = "UNFOUND-CHEST";
    scenario["items"][0]["name"] = "FOUND-BLADE";
    Realm realm(everyOption, scenario, Seed{987654321});
    realm
        .play("muster elves: MOON-GUARD, 10 models, cost 90; STAR-SEER, spellcaster, cost 90, "
              "spell DUSK-SPELL 10")
        .play("ruling points elves +7351 because BRIBE-PAID")
        .until(Realm::Phase::Claiming)
        .play("explore A1\nroll 5 5\nroll 1\ndone\nhire spy for elves in G1\nbuild academy in "
              "A1\ntrain elves: MOON-GUARD, ability OWL-EYES")
        .play("give elves: STAR-SEER, FOUND-BLADE\ndone\nspy for elves in G1\nroll 5")
        .meetInB2()
        .play("fight in B2\nfight in B2");
    Realm later = realm;
    later.play("result B2: elves win; elves: MOON-GUARD, lost 3, routed on 20\nroll 2 in B2")
        .nextTurn();
    for (const Realm& moment : {realm, later}) {
        for (const std::string reader : {"public", "dwarves", "devout", "elves", "referee"}) {
            CAPTURE(reader);
            const std::string shown = allThatIsShown(moment.campaign, reader);
            for (const char* secret :
                 {"MOON-GUARD", "STAR-SEER", "DUSK-SPELL", "BRIBE-PAID", "+7351", "FOUND-SHRINE",
                  "FOUND-BLADE", "OWL-EYES", "hire a spy", "mission of"}) {
                CAPTURE(secret);
                CHECK((shown.find(secret) != std::string::npos) ==
                      (reader == "elves" || reader == "referee"));
            }
            CHECK(shown.find("UNFOUND-CHEST") == std::string::npos);
            CHECK(shown.find("987654321") == std::string::npos);
        }
    }
}

TEST_CASE("Secrets: games that differ only in them look the same to everybody else") {
    Json other = realmScenario();
    other["map"]["surface"][3] = "mwxwxwm";
    other["map"]["labyrinth"][3] = "c#c#c#c";

    other["map"]["rivers"][2] = "E3 E4 D4 D5 D6";
    other["exploration"][0]["name"] = "Dragons";
    Realm quiet(everyOption);
    Realm busy(everyOption, other, Seed{2});
    busy.play("muster elves: Host, 10 models, cost 30; Levy, 10 models, cost 5")
        .rule("points elves +900 | army elves in F5: Scouts, 4 models, cost 9");
    quiet.until(Realm::Phase::Spending);
    busy.until(Realm::Phase::Spending)
        .play("hire spy for elves in G1\nhire spy for elves in A1\nrecruit elves 1: More, 4 "
              "models, cost 9");
    const auto checkAlike = [&] {
        for (const char* reader : {"public", "dwarves", "devout"}) {
            CAPTURE(reader, busy.campaign.cursor());
            CHECK(
                (allThatIsShown(quiet.campaign, reader) == allThatIsShown(busy.campaign, reader)));
        }
        CHECK((allThatIsShown(quiet.campaign, "elves") != allThatIsShown(busy.campaign, "elves")));
    };
    quiet.play("done");
    busy.play("done\nspy for elves in G1\nroll 1");
    checkAlike();
    quiet.until(Realm::Phase::Movement);
    busy.play("choose list\nsplit elves 1: Levy\ndone\nmove elves 1 to B1\nmove elves 2 to G5");
    checkAlike();
}

TEST_CASE("Secrets: a raid's target and the enemy's forces are not on a player's battle sheet") {
    Realm realm;
    realm.play("muster dwarves: Axemen, 10 models, cost 60")
        .rule("add mine in B2 | add market in B2")
        .meetInB2()
        .play("raid mine in B2\nfight in B2");
    CHECK_THAT(realm.report("dwarves", PostKind::SetUp),
               has("destroys the mine") && has("Axemen") && has("200 points") && !has("Archers"));
    CHECK_THAT(realm.report("elves", PostKind::SetUp),
               !has("destroys the mine") && !has("Axemen") && !has("edge: 200") && has("Archers"));
    CHECK_THAT(realm.play("result B2: 0 through").report("elves"),
               has("fails") && !has("needed 200"));
}

TEST_CASE("Secrets: a reader's name never picks somebody else's report") {
    Realm realm;
    realm.play("player elves Alex\nplayer dwarves Alex\nplayer devout Public");
    CHECK_THAT(refusalOf([&] { (void)realm.report("alex"); }), has("more than one side"));
    CHECK_THAT(realm.report("public"), !has("Spearmen"));
    CHECK_THAT(realm.play("player devout Referee").report("referee"), has("For the Devout only"));
}

TEST_CASE(
    "thorns-cli starts Chronopia ready to play and exports the public post unless told a reader") {
    Terminal terminal;
    terminal.file = terminal.folder.path("land.json");
    REQUIRE(terminal.run("new FILE --rules chronopia").code == 0);
    const Json start = terminal.status();
    CHECK(start["players"].size() == 3);
    for (const Json& army : start["armies"]) {
        CHECK(army["points"] == 1000);
    }
    terminal.play("player elves Chen\nmuster elves: MOON-GUARD, 10 models, cost "
                  "90\ndone\ndone\ndone\ndone\ndone\n");
    CHECK_THAT(terminal.run("export FILE").out, has("Standings") && !has("MOON-GUARD"));
    CHECK_THAT(terminal.run("export FILE --for firstborn").out,
               has("Spearmen") && !has("MOON-GUARD"));
    CHECK_THAT(terminal.run("export FILE --for chen --turn 1").out,
               has("MOON-GUARD") && !has("Spearmen"));
    CHECK_THAT(terminal.run("status FILE --json --for firstborn").out, !has("MOON-GUARD"));
    CHECK_THAT(terminal.run("export FILE --for dwarves").err, has("does not play"));

    const auto mapFor = [&](const std::string& reader) {
        const QString picture = terminal.folder.path("map.svg");
        REQUIRE(
            runBuilt(THORNS_PROGRAM, "--export-map map.svg FILE" + reader, terminal.file).code ==
            0);
        return contentsOf(picture);
    };
    CHECK(mapFor("").find(">900<") == std::string::npos);
    CHECK(mapFor(" --for elves").find(">900<") != std::string::npos);

    const Finished snapshot = terminal.run("snapshot FILE --turn 1 --for referee");
    CHECK_THAT(snapshot.err, has("holds every secret"));
    const Json played = terminal.status();
    terminal.folder.write("turn.json", snapshot.out);
    terminal.file = terminal.folder.path("next.json");
    REQUIRE(terminal.run("new FILE --scenario turn.json").code == 0);
    CHECK(terminal.status() == played);
}

TEST_CASE("A saved campaign of Chronopia opens whole and plays on") {
    const std::string bytes = contentsOf(projectFile("tests/fixtures/format-1/chronopia.json"));
    storage::Loaded loaded = storage::parseFile(QByteArray::fromStdString(bytes), Seed{});
    CHECK(loaded.notice.empty());
    const Json file = Json::parse(bytes);
    CHECK(loaded.campaign.cursor() == file["steps"].size());
    for (const auto& [key, value] : file["status"].items()) {
        CHECK(Table(loaded.campaign).at(key) == value);
    }
    playAtRandom(loaded.campaign, 1);
    checkLedgers(loaded.campaign.game());
}

TEST_CASE("The example of Chronopia is a finished campaign whose ledgers balance") {
    const Campaign example = storage::exampleCampaign(chronopia::ruleSet());
    CHECK(example.game().isOver());
    CHECK(finishedPeriods(example.game()).size() == 12);
    checkLedgers(example.game());
}

} // namespace thorns::test
