#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/realm.hpp"

namespace thorns::test {

TEST_CASE("Strict: armies that attack each other's hexes meet where the smaller stood") {
    const bool strict = GENERATE(false, true);
    Realm realm(strict ? "strict" : "");
    realm
        .rule("move elves 1 to B2 | holder C2 dwarves | move dwarves 1 to C2 | roster dwarves 1: "
              "Axes, 10 models, cost 110")
        .until(Realm::Phase::Movement)
        .play("move elves 1 to C2\nmove dwarves 1 to B2\ndone");
    CHECK(realm.army("dwarves 1")["hex"] == "B2");
    CHECK(realm.army("elves 1")["hex"] == (strict ? "B2" : "C2"));
    CHECK(realm.at("meetings").size() == (strict ? 1U : 0U));
    CHECK(realm.accepts("claim B2, C2") == !strict);
}

TEST_CASE("Strict: an army that destroys withdraws and takes a city down by one stage") {
    const bool strict = GENERATE(false, true);
    Realm realm(strict ? "strict" : "");
    realm.rule("army elves in E2: Rats, 2 models, cost 5 | add city in F2 | add fortress in F2")
        .until(Realm::Phase::Movement)
        .play("move elves 2 to F2\ndone\ndestroy city in F2");
    CHECK(realm.army("elves 2")["hex"] == (strict ? "E2" : "F2"));
    CHECK(realm.hex("F2").built.contains(chronopia::Improvement::Town) == strict);
    CHECK_FALSE(realm.hex("F2").built.contains(chronopia::Improvement::City));
}

TEST_CASE("Strict: a pinned army cannot walk away in that turn") {
    const bool strict = GENERATE(false, true);
    Realm realm(strict ? "spies, strict" : "spies");
    realm.rule("spies dwarves in A1 1")
        .nextTurn()
        .play("spy for dwarves in A1\nroll 1\nchoose pin")
        .until(Realm::Phase::Movement);
    CHECK(realm.accepts("move elves 1 to B1") == !strict);
    CHECK(realm.nextTurn().until(Realm::Phase::Movement).accepts("move elves 1 to B1"));
}

TEST_CASE("Strict: a hex that was visited shows what was last seen there and when") {
    const bool strict = GENERATE(false, true);
    Realm realm(strict ? "strict" : "");
    realm.rule("move elves 1 to B2 | move devout 1 to C4");
    for (const char* move : {"move elves 1 to C3", "move elves 1 to B2", "move devout 1 to C3"}) {
        realm.until(Realm::Phase::Movement).play(move).nextTurn();
    }
    const std::string report = realm.report("elves");
    CHECK((report.find("They have forces in C3") != std::string::npos) == !strict);
    CHECK((report.find("C3 (wastelands; last seen in turn 2, with no forces)") !=
           std::string::npos) == strict);
}

TEST_CASE("Strict: a campaign that was saved without it can switch it on while armies rest") {
    Realm realm;
    CHECK_FALSE(realm.at("options").contains("strict"));
    CHECK_THAT(realm.until(Realm::Phase::Movement).refusal("option strict on"),
               has("before armies move"));
    CHECK(realm.nextTurn().play("option strict on").at("options/strict") == true);
}

TEST_CASE("Strict: every new campaign has it and a saved one replays as it was played") {
    Json scenario = realmScenario();
    scenario["options"]["strict"] = false;
    CHECK(Table(storage::standardCampaign(chronopia::ruleSet(), Seed{1})).at("options/strict") ==
          true);
    CHECK(Table(storage::parseFile(QByteArray::fromStdString(scenario.dump()), Seed{1}).campaign)
              .at("options/strict") == true);
    CHECK_FALSE(fixture("format-1/chronopia").at("options").contains("strict"));
}

} // namespace thorns::test
