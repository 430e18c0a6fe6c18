#include "support/catch.hpp"
#include "support/realm.hpp"

namespace thorns::test {
namespace {

constexpr auto spendingPhase = Realm::Phase::Spending;

/// In the spending phase, where the Elves have 5,000 points.
Realm withRichElves(const std::string& changes = {}, const std::string& options = {}) {
    Realm realm(options);
    realm.rule("points elves +5000" + (changes.empty() ? "" : " | " + changes))
        .until(spendingPhase);
    return realm;
}

int costToElves(Realm& realm, const std::string& order) {
    const int before = realm.treasury("elves");
    return before - realm.play(order).treasury("elves");
}

/// The Elves win in B2 with these losses, and spend in the same turn.
Realm& afterElvesLose(Realm& realm, const std::string& losses) {
    return realm.nextTurn()
        .meetInB2()
        .play("fight in B2\nfight in B2\nresult B2: elves win; " + losses)
        .until(spendingPhase);
}

} // namespace

TEST_CASE("Income: only for hexes held at both the start and the end of the turn") {
    Realm realm;
    CHECK(realm.treasury("elves") == 0);
    realm.rule("move dwarves 1 to B1").until(Realm::Phase::Claiming).play("claim B1").nextTurn();
    CHECK(realm.treasury("elves") == 50 + 20 + 40 + 50);
    CHECK(realm.treasury("dwarves") == 50 + 20 + 35 + 50 + 50);
    CHECK(realm.nextTurn().treasury("dwarves") == 205 + 205 + 50);
}

TEST_CASE("Income: captured improvements work for the captor") {
    Realm realm;
    realm.rule("add mine in B1 | add temple in B1 | move dwarves 1 to B1")
        .until(Realm::Phase::Claiming)
        .play("claim B1");
    CHECK(realm.nextTurn().nextTurn().treasury("dwarves") == 205 + 205 + 50 + 35);
    CHECK_THAT(realm.report("dwarves"), has("from temples 1 (limit 2)"));
}

TEST_CASE("Home terrain: 10 more for a matching hex and the home hex matches") {
    Realm realm("home terrain");
    CHECK(realm.hex("A1").terrain == chronopia::Terrain::Woods);
    CHECK(realm.hex("G1").terrain == chronopia::Terrain::Mountains);
    CHECK(Realm(realm).play("option home terrain off").hex("A1").terrain ==
          chronopia::Terrain::Plains);
    CHECK(realm.nextTurn().treasury("elves") == 2 * (40 + 10) + 20 + 50 + 50);
}

TEST_CASE("Supply: connected hexes pool their points and a pocket spends only its own") {
    Realm realm("supply");
    realm.rule("holder D2 elves | holder D3 elves").nextTurn().nextTurn().until(spendingPhase);
    CHECK(realm.treasury("elves") == 2 * 210);
    CHECK_THAT(realm.report("elves"), has("keeping their own income: D2 and D3"));
    CHECK_THAT(realm.refusal("build mine in D2"), has("supply pocket that has 100"));
    CHECK(costToElves(realm, "build roads in D3\nrecruit in D2: A, 4 models, cost 10") == 0);
    CHECK_THAT(realm.refusal("recruit elves 2: B, 3 models, cost 7"), has("has 20"));
    CHECK(Realm(realm).rule("holder C3 elves").treasury("elves") == 2 * 210 + 20);
    CHECK_THAT(realm.rule("holder D3 devout").report("elves"),
               has("lose the 20 points that lay in D3"));

    Realm without;
    CHECK(without.rule("holder D2 elves")
              .nextTurn()
              .nextTurn()
              .until(spendingPhase)
              .accepts("build mine in D2"));
}

TEST_CASE("Supply: none is drawn through a contested hex") {
    Realm realm("supply, spies");
    realm.rule("holder B3 elves | add simple walls in B2 | points elves +500")
        .meetInB2()
        .play("fight in B2\nshelter in B2\ncontest B2");
    CHECK_THAT(realm.until(spendingPhase).refusal("build roads in B3"),
               has("supply pocket that has 0"));
    CHECK_THAT(realm.refusal("hire spy for elves in B2"), has("contested"));
}

TEST_CASE("Building: the temple costs 250 and the academy 300 and the university 200") {
    Realm realm = withRichElves();
    CHECK(costToElves(realm, "build temple in B1") == 250);
    CHECK(costToElves(realm, "build academy in B1") == 300);
    CHECK(costToElves(realm, "build magic university in B1") == 200);
    CHECK_THAT(realm.refusal("build temple in G2"), has("250 points, and the Dwarves have 0"));
    CHECK_THAT(realm.refusal("build roads in C3"), has("Nobody holds C3"));
    CHECK_THAT(realm.play("done").refusal("build roads in B1"), has("not the time to build"));
}

TEST_CASE("Building: settlements grow one stage a turn and their benefits are not cumulative") {
    Realm realm = withRichElves();
    CHECK_THAT(realm.refusal("build town in B1"), has("needs a village first"));
    CHECK_THAT(realm.refusal("build city in A1"), has("needs a town first"));
    CHECK_THAT(realm.play("build town in A1").refusal("build city in A1"), has("one stage a turn"));
    CHECK_THAT(realm.refusal("build village in A1"), has("already has a town"));
    CHECK(realm.nextTurn().treasury("elves") == 5000 - 150 + 190 + 50);
    CHECK(realm.until(spendingPhase).accepts("build city in A1"));
}

TEST_CASE("Building: one mine a hex and a market needs a settlement and a port needs water") {
    Realm realm = withRichElves("holder D4 elves", "rivers");
    CHECK_THAT(realm.play("build mine in B1").refusal("build mine in B1"),
               has("already has a mine"));
    CHECK_THAT(realm.refusal("build market in B1"), has("needs a settlement"));
    CHECK_THAT(realm.refusal("build port in B2"), has("coast or a river"));
    CHECK(realm.accepts("build market in A1\nbuild port in B1\nbuild port in D4"));
}

TEST_CASE("Building: each level of defences is paid in full") {
    Realm realm = withRichElves();
    CHECK(costToElves(realm, "build stone walls in A1") == 150);
    CHECK(costToElves(realm, "build fortress in A1") == 300);
    CHECK_THAT(realm.refusal("build simple walls in A1"), has("already has a fortress"));
}

TEST_CASE("Limits: improvements cap individuals and standards and musicians") {
    Realm realm = withRichElves();
    CHECK(costToElves(realm, "recruit elves 1: Champion, individual, cost 70") == 70);
    CHECK_THAT(realm.report("elves"), has("Champion 2"));
    CHECK_THAT(realm.refusal("recruit elves 1: Hero, individual, cost 70"),
               has("allow 3 individuals"));
    CHECK_THAT(realm.refusal("recruit elves 1: A, 4 models, cost 9, standard"),
               has("allow 1 standard"));
    CHECK_THAT(realm.refusal("replace elves: Spearmen, musician"), has("allow 1 musician"));
    realm.play("build village in B1\nrecruit elves 1: Hero, individual, cost 70\nreplace elves: "
               "Spearmen, musician");
    CHECK_THAT(realm.refusal("recruit elves 1: Third, individual, cost 70"),
               has("1 individual for each warband"));
    CHECK_THAT(realm.refusal("replace elves: Archers, standard"), has("not normally allowed"));
    CHECK_THAT(realm.rule("move elves 1 to C3").refusal("recruit elves 1: A, 4 models, cost 9"),
               has("do not hold C3"));
}

TEST_CASE("Temples: one standard or musician a temple and free when it is built") {
    Realm realm = withRichElves();
    CHECK(costToElves(realm, "temple elves: Archers, standard") == 0);
    CHECK_THAT(realm.refusal("temple elves: Riders, musician"), has("have 1, and 1 temple"));
    CHECK(costToElves(realm, "build temple in B1\ntemple elves: Riders, musician") == 250);
    afterElvesLose(realm, "elves: Riders, temple lost");
    CHECK(costToElves(realm, "temple elves: Riders, musician") == 20);
}

TEST_CASE("Temples: only for warbands that normally have none") {
    Realm realm = withRichElves();
    CHECK_THAT(realm.refusal("temple elves: Swordsmen, standard"), has("none from a temple"));
    CHECK_THAT(realm.refusal("temple elves: Champion, standard"), has("is an individual"));
}

TEST_CASE("Temples: a survivor can be reassigned") {
    Realm realm = withRichElves();
    realm.play("temple elves: Archers, standard");
    Realm fallen = realm;
    CHECK(costToElves(afterElvesLose(fallen, "elves: Archers, lost 8"),
                      "temple elves: Riders, standard") == 30);
    afterElvesLose(realm, "elves: Archers, lost 8, temple survives");
    CHECK_THAT(realm.refusal("temple elves: Riders, musician"), has("have 1, and 1 temple"));
    CHECK(costToElves(realm, "temple elves: Riders, standard") == 0);
}

TEST_CASE("Temples: none is lost when a temple is") {
    Realm realm = withRichElves();
    realm.play("temple elves: Archers, standard").rule("remove temple in A1");
    CHECK(realm.army("elves 1")["units"][2]["temple"] == "standard");
    CHECK_THAT(realm.refusal("temple elves: Riders, standard"), has("have 1, and 0 temples"));
}

TEST_CASE("Academy: 3 stat points or an ability and at most +3 to a stat and three visits") {
    Realm realm = withRichElves();
    CHECK_THAT(realm.refusal("train elves: Archers, MW 3"), has("no military academy"));
    realm.play("build academy in A1");
    CHECK_THAT(realm.refusal("train elves: Archers, MW 2, CC 2"),
               has("either 3 stat points or one"));
    CHECK_THAT(realm.refusal("train elves: Archers, MW 3, ability Eagle eye"), has("either"));
    realm.play("train elves: Archers, MW 2, LD 1\ntrain elves: Champion, ability Immune to fear");
    CHECK_THAT(realm.report("elves"), has("elite after 1 visit, +2 MW, +1 LD") &&
                                          has("hero after 1 visit, Immune to fear"));
    CHECK_THAT(realm.refusal("train elves: Archers, CC 3"), has("in this turn"));
    realm.nextTurn().until(spendingPhase);
    CHECK_THAT(realm.refusal("train elves: Archers, MW 2, CC 1"), has("would be +4"));
    realm.play("train elves: Archers, MW 1, CC 2")
        .nextTurn()
        .until(spendingPhase)
        .play("train elves: Archers, ability Eagle eye");
    CHECK_THAT(realm.nextTurn().until(spendingPhase).refusal("train elves: Archers, AR 3"),
               has("three times"));
}

TEST_CASE("Academy: replacements cost 2 or 3 or 4 times as much") {
    const int visits = GENERATE(0, 1, 2, 3);
    Realm realm = withRichElves("add academy in A1");
    for (int visit = 0; visit < visits; ++visit) {
        realm.play("train elves: Archers, ability Trick " + std::to_string(visit))
            .nextTurn()
            .until(spendingPhase);
    }
    afterElvesLose(realm, "elves: Archers, lost 3");
    CHECK_THAT(realm.refusal("replace elves: Archers, 4 models"), has("lacks only 3"));
    CHECK(costToElves(realm, "replace elves: Archers, 3 models") ==
          3 * 20 * std::array{1, 2, 3, 4}[static_cast<std::size_t>(visits)]);
}

TEST_CASE("University: one spell at purchase") {
    CHECK_THAT(withRichElves().refusal(
                   "recruit elves 1: Seer, spellcaster, cost 50, spell A 5, spell B 5"),
               has("with one spell"));
    CHECK_THAT(withRichElves().refusal("recruit elves 1: Hero, individual, cost 50, spell A 5"),
               has("no spellcaster"));
}

TEST_CASE("University: one more for each whole turn there if paid for and the caster survives") {
    Realm realm = withRichElves("add university in B2");
    CHECK_THAT(realm.refusal("study elves: Wizard, Fog 20"), has("no magic university"));
    CHECK(costToElves(realm.rule("move elves 1 to B2"), "study elves: Wizard, Fog 20") == 20);
    CHECK_THAT(realm.refusal("study elves: Wizard, Hail 20"), has("one spell a turn"));
    realm.rule("move dwarves 1 to C2").nextTurn().until(Realm::Phase::Movement);
    const auto reportAfter = [&](const std::string& orders) {
        return Realm(realm).play(orders).until(spendingPhase).report("elves");
    };
    CHECK_THAT(realm.report("elves"), !has("knows Fog"));
    CHECK_THAT(reportAfter(""), has("knows Flame, knows Fog"));
    CHECK_THAT(reportAfter("move elves 1 to A2"), !has("knows Fog") && has("The fee is lost"));
    CHECK_THAT(reportAfter("move dwarves 1 to B2\ndone\nfight in B2\nfight in B2\nresult B2: elves "
                           "win; elves: Wizard, lost 1"),
               !has("knows Fog"));
}

TEST_CASE("The end: most hexes win after the last turn or when the referee says") {
    Realm realm;
    CHECK(Realm(realm).play("end").at("winner") == "draw");
    realm.rule("holder C3 devout");
    for (int turn = 1; turn <= 12; ++turn) {
        CHECK(realm.at("winner").is_null());
        realm.nextTurn();
    }
    CHECK(realm.at("winner") == "devout");
    CHECK(realm.orders().empty());
    CHECK_THAT(realm.refusal("done"), has("is over"));
}

TEST_CASE("A ruling adjusts points or hexes or armies and is logged with its reason") {
    Realm realm = withRichElves("add academy in A1");
    realm.play("train elves: Archers, MW 3\nruling roster elves 1: archers, 2 of 8 models, cost 20 "
               "because of the plague");
    CHECK(realm.army("elves 1")["points"] == 2 * 20 + 50);
    CHECK_THAT(realm.report("elves"), has("Reason: of the plague") && has("+3 MW"));
    CHECK_THAT(realm.refusal("ruling points dwarves -1 because so"), has("has only 0"));
    CHECK_THAT(realm.refusal("ruling terrain C3 cavern because so"), has("on the surface"));
    CHECK_THAT(realm.refusal("ruling holder C3 elves"), has("because TEXT"));
    CHECK(realm.rule("terrain C3 woods | disband elves 1").army("elves 1").is_null());
}

} // namespace thorns::test
