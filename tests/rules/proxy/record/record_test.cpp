#include "core/drawing/legend.hpp"
#include "core/drawing/map_layout.hpp"
#include "core/post/formats.hpp"
#include "rules/proxy/play/sequence.hpp"
#include "shell/map/paint.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/war.hpp"

namespace thorns::test {

TEST_CASE("An illegal order of War by Proxy gets its reason and changes nothing") {
    War war("roll 3 3\npick Jan I\nroll 6 1");
    const auto [order, reason] = GENERATE(table<std::string, std::string>({
        {"mvoe guy to holland", "Did you mean move?"},
        {"move guy", "Write it as in: move"},
        {"move guy to Hollnd", "Did you mean Holland?"},
        {"move Jan to holland", "could be Jan I of Brabant, Jan II of Holland"},
        {"move floris to flanders", "it is the English impulse"},
        {"move balliol to england", "not on the board"},
        {"move guy, edward-i to picardy", "same area"},
        {"move guy, guy to picardy", "once"},
        {"roll", "This is not the time to roll. The English play impulse 1 of 4."},
        {"roll 7", "A die shows 1 to 6"},
        {"lose 1 archer of guy", "no leader called"},
        {"deploy 1 archer from england to guy", "no kind of troops"},
        {"as suggested", "no suggestion"},
        {"pass now", "not an order"},
        {"ruling control savoy english because so", "Savoy is neutral"},
        {"ruling add 7 troops to guy because so", "at most 6 SP"},
        {"ruling add 5 gunners to anjou because so", "no counter left"},
        {"ruling add 1 fleet to anjou because so", "has no coast"},
        {"ruling remove 3 troops from guy because so", "too few troops"},
        {"ruling leader otto in anjou because so", "has no side yet"},
        {"ruling independents welsh 3 because so", "at most 2 SP"},
        {"ruling score english +2", "because TEXT"},
    }));
    CHECK_THAT(war.refusal(order), has(reason));
}

TEST_CASE("A ruling adjusts control and leaders and troops and score and is logged") {
    War war("roll 3 3\npick Jan I\nroll 6 1");
    war.play("ruling control Île-de-France english because a slip # of the pen\n"
             "ruling leader Guy de Dampierre in Anjou because so\n"
             "ruling remove 1 troop from Edward I because so\n"
             "ruling score english -2 because so");
    CHECK(war.at("areas/ile-de-france/control") == "english");
    CHECK(war.whereIs("guy") == "anjou");
    CHECK(war.troopsOf("edward-i") == "2 troops");
    CHECK(war.at("lead") == -2);
    CHECK_THAT(war.log(), has("The English control Île-de-France. Reason: a slip # of the pen"));
    CHECK_THAT(War(War::Phase::Battles, "guy in anjou; floris in anjou")
                   .refusal("ruling leader guy dead because so"),
               has("middle of a battle"));
}

TEST_CASE("Every order of War by Proxy is read back as it was written") {
    for (unsigned seed = 0; seed < 3; ++seed) {
        War war;
        playAtRandom(war.campaign, seed, [&] {
            const proxy::Scenario& scenario = *war.position().scenario;
            for (const proxy::Order& order : availableOrders(war.position())) {
                REQUIRE((parseOrder(scenario, formatOrder(scenario, order)) == order));
            }
        });
    }
}

TEST_CASE("A turn's post gives the score and control and every leader and that turn's log") {
    War war("player english [b]Al[/b]\nroll 3 3\npick Jan I\nroll 6 1\nmove guy to luxembourg");
    const std::string post = war.post("text", 1);
    CHECK_THAT(post,
               has("Turn 1 of 5, 1281–1289. The French play impulse 1 of 3. The score is level.") &&
                   has("The English control Scotland, Wales, England and Flanders.") &&
                   has("Guy de Dampierre (2 stars, bravery 2, battle rating 5, age 1). In "
                       "Luxembourg with 2 troops.") &&
                   has("The next 2 dice were rolled elsewhere.") &&
                   has("The English roll 6, +1 for the king in England: 7."));
    CHECK_THAT(war.post("phpbb"), !has("[b]Al"));
    CHECK_THAT(refusalOf([&] { (void)war.post("text", 2); }), has("Nothing was played in turn 2"));

    const Table example(storage::exampleCampaign(proxy::ruleSet()));
    CHECK(occurrences(example.post("text"), "(?m)^Turn \\d$") == 5);
    CHECK(occurrences(example.post("text", 3), "(?m)^Turn \\d$") == 1);
    CHECK_THAT(example.post("csv"), has("Turn,Battle,Outcome,Account"));
    for (const PostFormat& format : postFormats()) {
        CHECK_THAT(example.post(std::string(format.id)), has("Battle in Flanders"));
    }
}

TEST_CASE("The post of a battle gives the odds of a round and of a siege") {
    const War war(War::Phase::Battles,
                  "french: anjou; philippe-iii in anjou with 1 troop; guy in anjou with 2 troops");
    // 3 dice that hit on 5: 1 - (2/3)^3. The siege needs above 3.
    CHECK_THAT(war.post("text", std::nullopt, PostKind::SetUp),
               has("Hits to expect: 1. Chance of any: 70%.") && has("Their chance: 50%."));
}

TEST_CASE("No counter or name covers another in the example of War by Proxy") {
    const Campaign example = storage::exampleCampaign(proxy::ruleSet());
    for (const HistoryEntry& entry : example.game().history()) {
        CAPTURE(entry.moment);
        const MapModel map = example.map({}, entry);
        std::vector<MapRect> boxes{MapLayout(map).legend()};
        for (const MapCounter& counter : map.counters) {
            boxes.push_back(counter.bounds);
        }
        for (const MapPlace& place : map.places) {
            boxes.push_back(place.nameBounds.value());
        }
        for (auto box = boxes.begin(); box != boxes.end(); ++box) {
            REQUIRE(std::none_of(boxes.begin(), box, [&](MapRect other) {
                return rectOf(other).intersects(rectOf(*box));
            }));
        }
    }
}

TEST_CASE("thorns-cli plays War by Proxy and goes on from a turn's snapshot") {
    Terminal terminal;
    terminal.file = terminal.folder.path("war.json");
    REQUIRE(terminal.run("new FILE --rules war-by-proxy --seed 1163").code == 0);
    terminal.play(contentsOf(projectFile("data/examples/war-by-proxy.orders")));
    CHECK(terminal.status()["phase"] == "over");
    CHECK_THAT(terminal.run("snapshot FILE --turn 6").err, has("Turn 6 is not a finished turn"));
    CHECK_THAT(terminal.run("forecast FILE").err, has("has no forecast"));
    CHECK(terminal.run("export FILE --turn 2").out == terminal.run("export FILE --year 2").out);

    const std::string snapshot = terminal.run("snapshot FILE --turn 2").out;
    const Table next(storage::parseFile(QByteArray::fromStdString(snapshot), Seed{1}).campaign);
    CHECK(next.at("turn") == 3);
    CHECK(next.at("phase") == "initiative");
    for (const char* key : {"leaders", "areas", "points", "players", "independents", "kings"}) {
        CHECK(next.at(key) == Json::parse(snapshot)[key]);
    }
}

TEST_CASE("Files of War by Proxy in format 1 open whole") {
    const std::string bytes = contentsOf(projectFile("tests/fixtures/format-1/war-by-proxy.json"));
    const storage::Loaded loaded = storage::parseFile(QByteArray::fromStdString(bytes), Seed{});
    CHECK(loaded.notice.empty());
    const Json file = Json::parse(bytes);
    CHECK(loaded.campaign.cursor() == file["steps"].size());
    for (const auto& [key, value] : file["status"].items()) {
        CHECK(Table(loaded.campaign).at(key) == value);
    }
}

TEST_CASE("A faulty scenario of War by Proxy is refused with the place and the cause") {
    const auto [pointer, value, reason] = GENERATE(table<std::string, Json, std::string>({
        {"/leaders/0/home", "mercia", "leaders[0].home: unknown area"},
        {"/leaders/1/king", true, "a side has one king"},
        {"/leaders/2/troops", 4, "at most 3 for each star"},
        {"/leaders/2/id", "to", "words of an order"},
        {"/areas/1/control", "french", "Ireland is neutral"},
        {"/areas/6/fleets", 1, "needs a coast"},
        {"/borders/0/to", "england", "two different areas"},
        {"/numbers/turns", 0, "numbers.turns"},
        {"/map/areas/wales/outline/0", "1,2 x", "expected a point"},
    }));
    Json scenario = warScenario();
    scenario[Json::json_pointer(pointer)] = value;
    CHECK_THAT(refusalOf([&] { War("", scenario); }), has(reason));
}

TEST_CASE("Fleets of an edited set-up go to a leader who may command them") {
    Json scenario = warScenario();
    scenario["areas"][3]["fleet_at_start"] = 3;
    scenario["areas"][4]["fleet_at_start"] = 1;
    const War war("", scenario);
    CHECK(war.troopsOf("edward-i") == "3 troops, 1 England fleet and 1 England fleet of 2 SP");
    CHECK(war.troopsOf("holland") == "1 Holland fleet");
}

} // namespace thorns::test
