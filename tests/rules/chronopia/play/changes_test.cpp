#include "core/text/strings.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/realm.hpp"

namespace thorns::test {

TEST_CASE("Changes: a table changes from its turn on") {
    Realm realm;
    realm.rule("points elves +1000").play("table from turn 2: mine cost 200");
    realm.until(Realm::Phase::Spending).play("build mine in B1");
    CHECK(realm.treasury("elves") == 850);
    CHECK_THAT(realm.report("dwarves"), has("A table will change in turn 2: mine cost 200"));
    const int before = realm.nextTurn().until(Realm::Phase::Spending).treasury("elves");
    CHECK(realm.play("build mine in B2").treasury("elves") == before - 200);
    CHECK_THAT(realm.report("dwarves"), has("For a mine, 200"));
    CHECK_THAT(realm.refusal("table from turn 1: mine cost 5"), has("Turn 1 is over"));
    CHECK_THAT(realm.refusal("table mine cots 5"), has("Did you mean mine cost?"));
    CHECK_THAT(realm.refusal("table mine cost -5"), has("whole number from 0"));
}

TEST_CASE("Changes: the exploration chart stays secret when it changes") {
    Realm realm;
    realm.play("table find 7 name MOON-WELL");
    CHECK_THAT(realm.report(), has("MOON-WELL"));
    CHECK_THAT(realm.report("elves") + realm.campaign.game().status({}).dump(), !has("MOON-WELL"));
}

TEST_CASE("Changes: players leave and enter before the start and after it") {
    Realm realm;
    if (GENERATE(false, true)) {
        realm.nextTurn();
    }
    realm.play("leave devout\nenter stygians in B5\nmuster stygians: Scales, 10 models, cost 90");
    CHECK(realm.holderOf("D6") == "nobody");
    CHECK(realm.army("devout 1").is_null());
    CHECK(realm.at("players/stygians/hexes") == 4);
    CHECK(realm.at("players/stygians/army_points") == 900);
    CHECK(realm.hex("B5").built.contains(chronopia::Improvement::Temple));
    CHECK_THAT(realm.refusal("enter firstborn in B1"), has("B1 cannot be a home"));
    CHECK_THAT(realm.refusal("leave devout"), has("already"));
    CHECK(realm.nextTurn().treasury("stygians") > 0);
    CHECK_FALSE(realm.accepts("muster stygians: Scales, 10 models, cost 100"));
}

TEST_CASE("Changes: a player whom rulings have left nothing does not hold up turn 1") {
    Realm realm;
    realm.rule("disband devout 1 | holder D6 nobody | holder D5 nobody | holder C6 nobody | "
               "holder E6 nobody");
    CHECK(realm.play("done").at("phase") == "splitting");
}

TEST_CASE("Changes: a saved turn has the tables and players and sightings") {
    Realm realm("strict, lots");
    realm.play("enter stygians\ntable temple cost 260\ntable from turn 3: mine cost 9")
        .rule("move elves 1 to C3")
        .nextTurn();
    const Table later(
        storage::parseFile(storage::savedPeriodFile(realm.campaign, 1, Viewer::referee()), Seed{})
            .campaign);
    CHECK(later.status() == realm.status());
    const chronopia::Scenario& rules =
        *chronopia::asChronopia(later.campaign.game()).state().scenario;
    CHECK(rules.improvements[chronopia::Improvement::Temple].cost == 260);
}

TEST_CASE("Changes: rulings reach spies and items and exploration") {
    Realm realm("spies, labyrinth");
    realm.rule("spies elves in G1 2 | item add elves: Keen Blade | explored A1 yes | entrance B1 "
               "yes | bonus B2 20");
    CHECK(realm.at("spies/0/count") == 2);
    CHECK(realm.at("players/elves/items") == Json::array({"Keen Blade"}));
    CHECK(realm.hex("B1").entrance);
    CHECK_THAT(realm.report("dwarves"), !has("Keen Blade") && !has("spies in"));
    CHECK_FALSE(realm.until(Realm::Phase::Claiming).accepts("explore A1"));
    realm.rule("explored A1 no | spies elves in G1 0 | item remove elves: Keen Blade");
    CHECK(realm.accepts("explore A1"));
    CHECK(realm.at("spies").empty());
    // Three plains, woods, the village and the bonus.
    CHECK(realm.nextTurn().treasury("elves") == 150 + 40 + 20 + 20);
}

TEST_CASE("Changes: a result entered backwards two turns ago is corrected with its income") {
    const auto playedWith = [](const std::string& result) {
        Realm realm;
        realm.meetInB2().play("fight in B2\nfight in B2\n" + result);
        return realm;
    };
    Realm right = playedWith("result B2: elves win");
    Realm wrong = playedWith("result B2: dwarves win");
    const std::string step = std::to_string(wrong.campaign.cursor());
    const std::string retreat = std::to_string(wrong.campaign.cursor() + 1);
    wrong.play("retreat from B2 to B1").nextTurn().nextTurn();
    right.nextTurn().nextTurn();
    REQUIRE(wrong.treasury("elves") < right.treasury("elves"));
    wrong.play("correct replace " + step + " with result B2: elves win | remove " + retreat);
    CHECK(wrong.status() == right.status());
}

TEST_CASE("Changes: a deadline is in every report and lasts for its turn") {
    Realm realm;
    realm.play("done\ndeadline 2027-01-31 20:00 +01:00");
    CHECK(realm.at("due") == "2027-01-31T19:00:00Z");
    CHECK_THAT(realm.report("elves"), has("Deadline: ") && has("31 January 2027"));
    CHECK_FALSE(realm.nextTurn().status().contains("deadline"));
}

TEST_CASE("Changes: the result of the largest legal armies fits in one order") {
    Realm realm("deserters");
    std::string result = "result B2: draw";
    for (const std::string people : {"elves", "dwarves"}) {
        std::string roster;
        for (std::size_t unit = 0; unit < chronopia::mostUnits; ++unit) {
            const std::string name = std::string(37, 'W') + std::to_string(100 + unit);
            roster +=
                joined({unit == 0 ? "" : "; ", name, ", 2 models, cost 1, standard, musician"}, "");
            result += joined(
                {"; ", people, ": ", name, ", lost 1, standard lost, musician lost, routed on 20"},
                "");
        }
        realm.rule(joined({"roster ", people, " 1: ", roster}, ""));
    }
    realm.meetInB2().play("fight in B2\nfight in B2").play(result);
    CHECK(realm.at("players/elves/army_points") == chronopia::mostUnits);
}

} // namespace thorns::test
