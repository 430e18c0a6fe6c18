#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/factions.hpp"
#include "support/table.hpp"

namespace thorns::test {
namespace {

Table groveWith(const Json& rounds, const std::string& script) {
    Json scenario = groveScenario();
    scenario["rounds"].update(rounds);
    return Table::started(scenario, script);
}

Table grove(const std::string& script = {}) {
    return Table::started(groveScenario(), script);
}

Json listOf(const std::vector<std::string>& ids) {
    return ids;
}

/// Ash takes the Moor by 30, Elm loses at Hub, Oak takes Yewby by 26, and Yew cannot attack.
constexpr const char* firstRound =
    "order elm, oak, ash, yew\nattack hub from elmford\nattack yewby from oakford\n"
    "attack moor from ashford\nresult in hub neutral 60-10\nresult in yewby oak 46-20\n"
    "result in black moor ash 60-30\n";

} // namespace

TEST_CASE("Round 1 begins with its order") {
    Table table = grove();
    CHECK(table.at("phase") == "order");
    CHECK(table.at("to_act").is_null());
    CHECK(table.at("neutral") == listOf({"hub", "moor"}));
    CHECK(table.at("factions/elm") ==
          Json{{"strongholds", listOf({"elmby", "elmford"})}, {"shields", 3}, {"points", 3 + 1}});
    table.play("order Yew, oak, ELM, ash");
    CHECK(table.at("order") == listOf({"yew", "oak", "elm", "ash"}));
    CHECK(table.orders() == Ids{"attack ashby from yewby", "attack oakford from yewby", "pass"});
}

TEST_CASE("A lot can give any order") {
    std::set<Json> orders;
    for (unsigned seed = 0; seed < 300; ++seed) {
        orders.insert(Table::started(groveScenario(), "order by lot", Seed{seed}).at("order"));
    }
    CHECK(orders.size() == 4UL * 3 * 2);
}

TEST_CASE("Nothing changes hands until the round closes") {
    Table table =
        grove("order elm, oak, ash, yew\nattack hub from elmford\nresult in hub elm 60-10");
    CHECK(table.at("to_act") == "oak");
    CHECK(table.at("battles") == Json::array({{{"attacker", "elm"},
                                               {"defender", "neutral"},
                                               {"source", "elmford"},
                                               {"target", "hub"},
                                               {"victor", "elm"}}}));
    CHECK(table.at("neutral") == listOf({"hub", "moor"}));
    CHECK(table.play("result in hub elm 39-10").at("battles/0/victor") == "draw");
    table.play("result in hub neutral 10-35\nresult in hub neutral 15-40\npass\npass\npass");
    CHECK(table.at("round") == 2);
    CHECK(table.at("battles").empty());
    CHECK(table.heldBy("elm") == Ids{"elmby", "elmford", "hub"});
}

TEST_CASE("A faction with no legal attack is skipped and one without a Stronghold is out") {
    Table table = grove(firstRound);
    CHECK(table.at("round") == 2);
    CHECK(table.at("factions/yew") ==
          Json{{"strongholds", Json::array()}, {"shields", 0}, {"points", 0}});
    CHECK(table.at("factions/ash/points") == 4 + 2);
    CHECK_THAT(table.refusal("order ash, elm, oak, yew"), has("Yew is out"));
    table.play("give oakby to yew because it rises again");
    CHECK(table.at("order") == listOf({"ash", "oak", "elm", "yew"}));
}

TEST_CASE("Each rule gives the next round's order") {
    const auto [rule, order] =
        GENERATE(table<std::string, std::vector<std::string>>({{"margin", {"ash", "oak", "elm"}},
                                                               {"fewest", {"elm", "ash", "oak"}},
                                                               {"rotate", {"oak", "ash", "elm"}}}));
    CHECK(groveWith({{"order", rule}}, firstRound).at("order") == listOf(order));
}

TEST_CASE("A defender's margin counts and ties keep the last order") {
    Table table = grove("order yew, oak, elm, ash\nattack ashby from yewby\npass\npass\npass\n"
                        "result in ashby ash 61-60");
    CHECK(table.at("order") == listOf({"ash", "yew", "oak", "elm"}));
    CHECK(table.heldBy("yew") == Ids{"yewby"});
    CHECK(table.play("order elm, oak, yew, ash").at("to_act") == "elm");
}

TEST_CASE("An attacker takes its target though its source falls in the same round") {
    const bool reversed = GENERATE(false, true);
    Table table = grove(
        "order yew, oak, elm, ash\nattack ashby from yewby\nattack yewby from oakford\npass\npass");
    table.play(reversed ? "result in yewby oak 60-0\nresult in ashby yew 60-0"
                        : "result in ashby yew 60-0\nresult in yewby oak 60-0");
    CHECK(table.heldBy("yew") == Ids{"ashby"});
    CHECK(table.heldBy("oak") == Ids{"oakby", "oakford", "yewby"});
}

TEST_CASE("The order is gone through for each attack and a pass gives up the rest") {
    Table table =
        groveWith({{"attacks", 2}}, "order ash, elm, oak, yew\npass\nattack moor from elmby\n"
                                    "attack hub from oakby\npass");
    CHECK(table.at("to_declare") == listOf({"elm", "oak"}));
    table.play("attack oakford from elmford");
    // Oakford is locked, and from Oakby only the locked Hub can be reached.
    CHECK(table.at("phase") == "battles");
}

TEST_CASE("A campaign in rounds ends on points or with one faction left") {
    const std::string quiet = "pass\npass\npass\npass\n";
    Table level = grove("order ash, elm, oak, yew\n" + quiet + quiet + quiet);
    CHECK(level.at("phase") == "over");
    CHECK(level.at("round") == 3);
    CHECK(level.at("winner") == "draw"); // Elm's 3 Shields and the Vale, against Oak's 4
    CHECK(level.orders().empty());
    CHECK_THAT(level.refusal("give hub to ash because so"), has("over"));
    CHECK_THAT(level.refusal("stronghold oakby shields 9"), has("over"));

    CHECK(grove(firstRound + quiet.substr(5) + quiet.substr(5)).at("winner") == "ash");

    Table alone = grove(firstRound);
    alone.play(
        "give elmby to neutral because a\ngive elmford to oak because b\ngive ashby to oak because "
        "c\n"
        "give moor to oak because d\npass\nattack ashford from ashby\nresult in ashford oak 60-0");
    CHECK(alone.at("winner") == "oak");
    CHECK(alone.at("round") == 2);
}

TEST_CASE("Rounds in which nobody can attack close by themselves") {
    Json scenario = groveScenario();
    scenario["roads"] = Json::array();
    const Table table = Table::started(scenario, "order by lot");
    CHECK(table.at("phase") == "over");
    CHECK(finishedPeriods(table.campaign.game()) == std::vector{1, 2, 3});
}

TEST_CASE("An illegal order in a round names its cause") {
    const std::string begun = "order elm, oak, ash, yew\nattack oakford from elmford";
    const auto [before, order, cause] = GENERATE_COPY(table<std::string, std::string, std::string>(
        {{"", "attack hub from oakby", "order of round 1 comes first"},
         {"", "order ash, elm, oak", "Yew is missing"},
         {"", "order ash, elm, oak, yew, ash", "Ash is in the order twice"},
         {"", "order ash, elm, oak, yew, neutral", "no faction"},
         {"", "player neutral Bob", "no faction"},
         {"", "link https://example.org/a", "no battle yet"},
         {begun, "order by lot", "already has an attack"},
         {begun, "attack yewby from oakford", "Oakford is locked: Elm attacks it in battle 1"},
         {begun, "attack hub from ashford", "Oak is to attack, and does not hold Ashford"},
         {begun, "attack oakford from oakby", "already holds Oakford"},
         {begun, "attack elmby from oakby", "No Road joins Oakby and Elmby. Oak can attack Hub."},
         {begun + "\nattack hub from oakby", "attack hub from ashford because so", "Hub is locked"},
         {begun, "result in hub oak 60-1", "has no battle for Hub. Its battles are for Oakford."},
         {begun, "result in oakford ash 60-1", "between Elm and Oak"},
         {begun, "result in oakford neutral 60-1", "between Elm and Oak"},
         {begun, "result in oakford oak 160-1", "0 to 100"},
         {begun, "result oak 60-1", "result in TARGET FACTION 61-53"},
         {begun, "result in oakfrod oak 60-1", "Did you mean Oakford?"},
         {begun, "field in oakford oak Bob", "Oak has no team"},
         {begun, "give elmford to ash because so", "attack on Oakford from Elmford"},
         {begun, "road remove oakford elmford", "until the round closes"},
         {begun, "count ash silver +1 because so", "Gold or Long Ships"},
         {begun, "count ash gold 1 because so", "+2"},
         {begun, "count ash gold +1", "because REASON"},
         {begun, "annotate 1 2 so", "no battle 2 in round 1"},
         {begun, "deadline 2027-01-31 for the prize", "no Prizes"}}));
    CAPTURE(order);
    CHECK_THAT(grove(before).refusal(order), has(cause));
}

TEST_CASE("An attack with a reason needs no Road") {
    Table table = grove("order yew, oak, elm, ash\nattack elmby from yewby because fleet #2 sails");
    CHECK(table.at("battles/0/defender") == "elm");
    CHECK_THAT(table.post("text"), has("Yew attacks Elmby from Yewby (fleet #2 sails)"));
    CHECK(
        table.play("attack hub from oakby # because so").at("battle_details/1").count("because") ==
        0);
}

TEST_CASE("Counters stand in the standings and decide nothing") {
    Table table =
        grove("count yew gold +500 because loot\ncount Yew long ships -2 because a storm");
    CHECK(table.at("counters/yew") == Json{{"Gold", 500}, {"Long Ships", -2}});
    CHECK(table.at("factions/yew/points") == 1);
    CHECK(occurrences(table.post("text"), "Yew +1 +1 +500 +-2") == 1);
}

TEST_CASE("A deal is as equal as can be and leaves the rest neutral") {
    // The Shields are 1, 1, 1, 1, 2, 2, 2, 2 and 3.
    const auto [factions, each] =
        GENERATE(table<std::size_t, std::size_t>({{4, 1}, {4, 2}, {3, 3}, {2, 4}}));
    Json scenario = groveScenario();
    scenario["factions"].get_ref<Json::array_t&>().resize(factions);
    scenario["rounds"]["deal"] = each;
    for (Json& stronghold : scenario["strongholds"]) {
        stronghold.erase("first_owner");
    }
    std::set<Json> deals;
    for (unsigned seed = 0; seed < 20; ++seed) {
        const Table table = Table::started(scenario, {}, Seed{seed});
        std::set<int> shields;
        for (const Json& faction : table.at("factions")) {
            CHECK(faction["strongholds"].size() == each);
            shields.insert(faction["shields"].get<int>());
        }
        CHECK(shields.size() == 1);
        CHECK(table.at("neutral").size() == 9 - factions * each);
        CHECK(Table(storage::parseFile(storage::campaignFile(table.campaign), Seed{99}).campaign)
                  .status() == table.status());
        deals.insert(table.at("factions"));
    }
    CHECK(deals.size() > 5);
}

TEST_CASE("A faulty scenario of many factions is refused with its place") {
    const auto [pointer, value, cause] = GENERATE(table<std::string, Json, std::string>(
        {{"/rounds/attacks", 6, "rounds.attacks"},
         {"/rounds/order", "random", "rounds.order"},
         {"/rounds/deal", 3, "rounds.deal: The map has 9 Strongholds"},
         {"/strongholds/0/region", "fen", "unknown region \"fen\""},
         {"/strongholds/0/first_owner", "fir", "strongholds[0].first_owner"},
         {"/factions/3/name", "Neutral", "called Neutral"},
         {"/counters/1", "gold", "counters[1]"},
         {"/map_types", Json::parse(R"({"first_die": [{"from": 1, "to": 10, "name": "Plain"}]})"),
          "second_die"}}));
    Json scenario = groveScenario();
    scenario[Json::json_pointer(pointer)] = value;
    CHECK_THAT(refusalOf([&] { (void)Table::started(scenario); }), has(cause));
}

} // namespace thorns::test
