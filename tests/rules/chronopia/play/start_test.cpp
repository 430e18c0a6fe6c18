#include "rules/chronopia/editing/draft.hpp"
#include "rules/chronopia/editing/generator.hpp"
#include "support/catch.hpp"
#include "support/realm.hpp"
#include "support/warlords.hpp"

namespace thorns::test {
namespace {

std::string answerToScenario(const std::string& pointer, const Json& value,
                             const std::string& options = {}) {
    Json scenario = realmScenario();
    scenario[Json::json_pointer(pointer)] = value;
    return refusalOf([&] { (void)Realm(options, scenario); });
}

} // namespace

TEST_CASE("Start: four hexes and a home of plains with a village and a temple and simple walls") {
    using enum chronopia::Improvement;
    const Realm realm;
    CHECK(realm.at("players/elves/holds") == "A1 B1 A2 B2");
    CHECK(realm.hex("A1").terrain == chronopia::Terrain::Plains);
    CHECK(realm.hex("A1").built == EnumSet{Village, Temple, SimpleWalls});
    CHECK(realm.army("elves 1")["hex"] == "A1");
    CHECK(realm.army("elves 1")["points"] == 1000);
}

TEST_CASE("Start: homes are not adjacent and each has three hexes of its own") {
    CHECK_THAT(answerToScenario("/map/lands", {"A1 A2 A3 A4", "B1 C1 D1 E1", "D6 D5 C6 E6"}),
               has("are adjacent"));
    CHECK_THAT(answerToScenario("/map/lands/0", "A1 A2 B1 D3"), has("adjoin"));
    CHECK_THAT(answerToScenario("/map/lands/1", "C2 C1 B1 D1"), has("Two players start with B1"));
    CHECK_THAT(answerToScenario("/map/surface/2", "ppxppp"),
               has("map.surface[2]: expected 7 letters"));
    CHECK_THAT(answerToScenario("/numbers/0/value", 0), has("from 1 to 200"));
}

TEST_CASE("Start: an army of 1000 points with at most one spellcaster") {
    Realm realm;
    CHECK_THAT(realm.refusal("muster elves: Host, 10 models, cost 100, extra 1"),
               has("1000 points at most, and this has 1001"));
    CHECK_THAT(realm.refusal("muster elves: A, 4 models, cost 9; B, 4 models, cost 9; C, "
                             "spellcaster, cost 9; D, spellcaster, cost 9"),
               has("1 spellcaster at most"));
    CHECK_THAT(realm.refusal("muster elves: Hero, individual, cost 90"), has("at least 1 warband"));
    realm.play("muster elves: Host, 10 models, cost 90, musician; Seer, spellcaster, cost 50, "
               "spell Fog 10");
    CHECK(realm.army("elves 1")["points"] == 900 + 20 + 50 + 10);
    CHECK_THAT(realm.play("done").refusal("muster elves: Host, 10 models, cost 90"),
               has("not the time"));
    CHECK_THAT(realm.refusal("option spies on"), has("not the time"));
}

TEST_CASE("A generated map is legal for any number of players and keeps to the odds") {
    using namespace chronopia;
    for (std::size_t players = 2; players <= 8; ++players) {
        for (unsigned seed = 0; seed < 12; ++seed) {
            CAPTURE(players, seed);
            Json json = realmScenario();
            Draft draft(json);
            draft.setPlayerCount(players, Seed{seed});
            const World world = draft.scenario().world;
            REQUIRE(flawOf(world, true).value_or("").empty());
            REQUIRE(world[world.lands[0][1]] == Terrain::Woods);
            // The homes and the chosen hexes are painted over what was drawn.
            REQUIRE(std::abs(std::ranges::count(world.terrain, Terrain::Wastelands) -
                             world.grid.size() * 15 / 100) <= 2 * std::ssize(world.lands) + 1);
        }
    }
    CHECK(chronopiaOfSize(3, 8, 6, 1, Seed{1}).scenario()["map"] !=
          chronopiaOfSize(3, 8, 6, 1, Seed{2}).scenario()["map"]);
    CHECK_THAT(refusalOf([] { (void)chronopiaOfSize(8, 7, 7, 1, Seed{1}); }),
               has("needs 56 hexes"));
}

TEST_CASE("A map is repainted and a home is moved only where the rules allow") {
    using namespace chronopia;
    Json json = realmScenario();
    Draft draft(json);
    const auto hex = [&](const char* name) { return draft.scenario().world.grid.named(name); };
    draft.setOption(Option::Rivers, true);
    draft.paint(hex("E3"), Terrain::Woods);
    CHECK(json["map"]["surface"][2] == "ppxpwpp");
    CHECK_THAT(refusalOf([&] { draft.paint(hex("A1"), Terrain::Woods); }), has("home's terrain"));
    CHECK_THAT(refusalOf([&] { draft.moveHome(PlayerId{0}, hex("C3")); }), has("on the coast"));
    CHECK_THAT(refusalOf([&] { draft.moveHome(PlayerId{0}, hex("F1")); }),
               has("Dwarves start with F1"));
    draft.moveHome(PlayerId{0}, hex("A5"));
    CHECK(draft.scenario().world.homeOf(PlayerId{0}) == hex("A5"));
    CHECK_FALSE(draft.flaw());
    draft.extendRiver(hex("F4"));
    draft.extendRiver(hex("F5"));
    CHECK_THAT(draft.flaw().value(), has("too short"));
    draft.extendRiver(hex("F6"));
    CHECK_FALSE(draft.flaw());
    draft.removeRiver(hex("D4"));
    CHECK_THAT(draft.flaw().value(), has("D6 is not"));
}

TEST_CASE("Two players of one people are told apart") {
    Json scenario = realmScenario();
    scenario["players"][1]["people"] = "elves";
    Realm realm({}, scenario);
    realm.until(Realm::Phase::Movement).play("move Elves II 1 to G2\nmove elves 1 to A2");
    CHECK(realm.army("elves-ii 1")["hex"] == "G2");
    CHECK(realm.position().scenario->players[0].emblem.shape !=
          realm.position().scenario->players[1].emblem.shape);
}

TEST_CASE("Rivers: at least three hexes unless they meet mountains and each home is a mouth") {
    CHECK(answerToScenario("/name", "Sound", "rivers") == "accepted");
    CHECK_THAT(answerToScenario("/map/rivers/0", "A2 A1", "rivers"), has("too short"));
    CHECK_THAT(answerToScenario("/map/rivers/1", "G4 G3 G2 G1", "rivers"),
               has("crosses the mountains in G2"));
    CHECK_THAT(answerToScenario("/map/rivers/0", "A1 A2 A3", "rivers"), has("A1 is not"));
    CHECK_THAT(answerToScenario("/map/rivers/0", "A4 A2 A1", "rivers"), has("jumps"));
    CHECK(answerToScenario("/map/rivers", Json::array()) == "accepted");
}

TEST_CASE("The scenario marks all but the author's own numbers as assumed") {
    const Json scenario = realmScenario();
    Json authors;
    for (const char* table :
         {"numbers", "terrain", "improvements", "peoples", "exploration", "items"}) {
        for (const Json& row : scenario[table]) {
            const Ids assumed = row.value("assumed", Ids{});
            for (const auto& [key, value] : row.items()) {
                if (!Ids{"id", "name", "roll", "assumed"}.contains(key) && !assumed.contains(key)) {
                    authors[row.value("id", "")] = value;
                }
            }
        }
    }
    CHECK(authors ==
          Json::parse(R"({"starting-army": 1000, "starting-spellcasters": 1, "claim": 1000,
        "exploration": 1000, "home-terrain": 10, "spy-target": 10, "cavern": 10, "tunnel": 0,
        "temple": 250, "military-academy": 300, "magic-university": 200})"));
}

} // namespace thorns::test
