#include "support/catch.hpp"
#include "support/realm.hpp"

namespace thorns::test {
namespace {

constexpr auto movementPhase = Realm::Phase::Movement;
constexpr auto claimingPhase = Realm::Phase::Claiming;

/// Elves 1 is two heroes in B2. Elves 2 is in A1, and Elves 3 far away in G6.
Realm withLoneHeroes(const std::string& second) {
    Realm realm;
    realm.rule("roster elves 1: Ash, individual, cost 50; Elm, individual, cost 50 | move elves 1 "
               "to B2 | army elves in A1: " +
               second + " | army elves in G6: Far, 5 models, cost 10");
    return realm;
}

} // namespace

TEST_CASE("Movement: one hex a turn") {
    Realm realm;
    CHECK_THAT(realm.refusal("move elves 1 to A2"), has("not the time to move"));
    realm.rule("move elves 1 to B2").until(movementPhase);
    CHECK(realm.reach("elves 1") == Ids{"B1", "A2", "A3", "B3", "C2", "C3"});
    CHECK_THAT(realm.refusal("move elves 1 to A1"), has("A1 is 2 hexes from B2"));
    CHECK_THAT(realm.refusal("move elves 1 to H1"), has("A1 to G6"));
    CHECK_THAT(realm.play("move elves 1 to A2").refusal("move elves 1 to A1"), has("has moved"));
}

TEST_CASE("Movement: two hexes with roads in every hex including the first") {
    Realm realm;
    realm.rule("add roads in B1 | add roads in B2").until(movementPhase);
    CHECK_THAT(realm.refusal("move elves 1 to B2"), has("all three hexes have roads"));
    realm.rule("add roads in A1");
    CHECK(realm.reach("elves 1") == Ids{"A2", "B1", "B2"});
    CHECK_THAT(realm.rule("move dwarves 1 to B1")
                   .play("move dwarves 1 to C1")
                   .refusal("move elves 1 to B2"),
               has("bars the way"));
}

TEST_CASE("Movement: two hexes down a river and never up") {
    Realm realm("rivers");
    realm.rule("move elves 1 to A3").until(movementPhase);
    CHECK(realm.reach("elves 1") == Ids{"A1", "A2", "A4", "B2", "B3"});
    CHECK(realm.reach("devout 1") == Ids{"C6", "D5", "E6"});
    CHECK_THAT(realm.rule("move devout 1 to D3").refusal("move devout 1 to D5"),
               has("D4 is unknown"));
    CHECK_FALSE(
        Realm().rule("move elves 1 to A3").until(movementPhase).accepts("move elves 1 to A1"));
}

TEST_CASE("Movement: an unknown hex is revealed and the army does nothing more that turn") {
    Realm realm;
    realm.rule("move elves 1 to B2").until(movementPhase);
    CHECK_THAT(realm.report("elves"), !has("wastelands"));
    CHECK_THAT(realm.play("move elves 1 to C3").report("elves"), has("C3 proves to be wastelands"));
    realm.until(claimingPhase);
    CHECK_THAT(realm.refusal("claim C3"), has("does nothing more"));
    CHECK_THAT(realm.refusal("explore C3"), has("does nothing more"));
    CHECK(realm.nextTurn().until(claimingPhase).play("claim C3").holderOf("C3") == "elves");
}

TEST_CASE("Movement: a hex is unknown for the whole turn in which it is first entered") {
    Realm realm("rivers");
    realm.rule("move devout 1 to D3 | army devout in D3: Scouts, 2 models, cost 5")
        .until(movementPhase)
        .play("move devout 2 to D4");
    CHECK_THAT(realm.refusal("move devout 1 to D5"), has("D4 is unknown"));
    CHECK_THAT(realm.play("move devout 1 to D4").until(claimingPhase).refusal("claim D4"),
               has("does nothing more"));
}

TEST_CASE("Claiming: unopposed and with one army of 1000 points or more") {
    Realm realm;
    realm
        .rule("army elves in C3: A, 9 models, cost 111 | army elves in C3: B, 2 models, cost 5 | "
              "move dwarves 1 to B1")
        .until(claimingPhase);
    CHECK_THAT(realm.refusal("claim C3"), has("1000 points, and Elves 2 has 999"));
    CHECK_THAT(realm.refusal("claim D3"), has("No army"));
    CHECK(realm.play("claim B1").holderOf("B1") == "dwarves");
    CHECK_THAT(realm.rule("move dwarves 1 to C3").refusal("claim C3"), has("unopposed"));
}

TEST_CASE("Claiming: a claim lasts after its army has marched on") {
    Realm realm;
    realm.rule("move elves 1 to C3").until(claimingPhase).play("claim C3").nextTurn();
    realm.until(movementPhase)
        .play("move elves 1 to B2")
        .rule("army dwarves in C3: Scouts, 4 models, cost 10")
        .nextTurn();
    CHECK(realm.holderOf("C3") == "elves");
    CHECK(realm.treasury("elves") == 210 + 210 + 25);
}

TEST_CASE("Armies: they split before moving and only into legal armies") {
    Realm realm;
    realm.play("done");
    CHECK_THAT(realm.refusal("split elves 1: Champion"),
               has("Those who leave would not be a legal army"));
    CHECK_THAT(realm.refusal("split elves 1: Spearmen, Swordsmen, Archers"), has("Those who stay"));
    CHECK_THAT(realm.refusal("split elves 1: Archer"), has("Did you mean Archers?"));
    realm.play("split elves 1: archers, Champion");
    CHECK(realm.army("elves 2")["points"] == 160 + 80);
    CHECK(realm.army("elves 1")["points"] == 760);
    CHECK_THAT(realm.play("done").refusal("split elves 1: Riders"), has("not the time"));
}

TEST_CASE("Armies: they join after moving and only into a legal army") {
    Realm realm;
    realm
        .rule("army elves in A2: Scouts, 4 models, cost 10 | army elves in B1: Guards, 4 models, "
              "cost 10")
        .until(movementPhase);
    CHECK_THAT(realm.play("move elves 2 to A1").refusal("join elves 1 and 2"), has("not the time"));
    realm.play("done").rule(
        "army elves in A1: A, individual, cost 9; B, individual, cost 9; C, individual, cost 9");
    CHECK_THAT(realm.refusal("join elves 1 and 3"), has("not in the same hex"));
    CHECK_THAT(realm.refusal("join elves 1 and 4"), has("would not be a legal army"));
    CHECK(realm.play("join elves 1 and 2").army("elves 1")["points"] == 1040);
    CHECK(realm.army("elves 2").is_null());
}

TEST_CASE("Illegal armies: they move first and toward the nearest army that they can join") {
    Realm realm = withLoneHeroes("A, 5 models, cost 10; B, 5 models, cost 10");
    realm.until(movementPhase);
    CHECK_THAT(realm.refusal("move elves 2 to A2"), has("must be moved first"));
    CHECK_THAT(realm.refusal("done"), has("must make for Elves 2 in A1"));
    CHECK_THAT(realm.refusal("move elves 1 to C3"), has("must make for"));
    CHECK(realm.reach("elves 1") == Ids{"A2", "B1"});
    realm.play("move elves 1 to A2\nmove elves 2 to A2\ndone");
    CHECK_THAT(realm.refusal("done"), has("must join"));
    CHECK(realm.play("join elves 2 and 1").army("elves 2")["points"] == 200);
}

TEST_CASE("Illegal armies: one can go to where another army is going") {
    Realm realm = withLoneHeroes("A, 5 models, cost 10; B, 5 models, cost 10");
    realm.rule("move elves 2 to B1").until(movementPhase);
    CHECK(realm.reach("elves 1") == Ids{"A2", "B1", "C2"});
    realm.play("move elves 1 to C2");
    CHECK(realm.reach("elves 2") == Ids{"C2"});
    CHECK_THAT(realm.refusal("done"), has("Elves 2 must go to C2"));
}

TEST_CASE("Illegal armies: one splits if no army can take it whole") {
    Realm realm = withLoneHeroes("A, 5 models, cost 10");
    CHECK_THAT(realm.play("done").refusal("done"), has("It must split"));
    realm.play("split elves 1: Elm\ndone");
    CHECK(realm.reach("elves 1") == Ids{"A2", "B1"});
    CHECK(realm.reach("elves 4") == Ids{"A2", "B1"});
}

TEST_CASE("Exploration: once a hex and as its sole occupant") {
    Realm realm;
    realm.rule("roster dwarves 1: A, 9 models, cost 111").until(claimingPhase);
    CHECK_THAT(realm.refusal("explore G1"), has("a full 1000 points"));
    realm.play("explore A1");
    CHECK_THAT(realm.refusal("done"), has("wait for their dice"));
    CHECK_THAT(realm.refusal("roll 7 1"), has("2d6"));
    CHECK(realm.play("roll 5 6").treasury("elves") == 150);
    CHECK_THAT(realm.refusal("explore A1"), has("only once"));
    CHECK_THAT(realm.rule("move dwarves 1 to D6").refusal("explore D6"), has("unopposed"));
}

TEST_CASE("Exploration: a pair of dice for each full 1000 points and one pair is kept") {
    Realm realm;
    realm.rule("army elves in A1: A, 10 models, cost 199").until(claimingPhase).play("explore A1");
    CHECK_THAT(realm.refusal("roll 1 1 2 2 3 3"), has("4d6"));
    realm.play("roll 1 1 4 5");
    CHECK(realm.orders() == Ids{"keep 2", "keep 9"});
    CHECK_THAT(realm.refusal("keep 5"), has("No pair"));
    CHECK(Realm(realm).play("keep 2").army("elves 1")["points"] == 1000 - 4 * 18);
    CHECK(realm.play("keep 9").nextTurn().treasury("elves") == 210 + 15);
}

TEST_CASE("Exploration: a magic item is found on a d6 and is lost with its bearer") {
    Realm realm;
    realm.until(claimingPhase).play("explore A1\nroll 4 6\nroll 3");
    CHECK(realm.at("players/elves/items") == Json{"Warded Mail"});
    realm.play("done\ngive elves: Wizard, warded mail\ngive elves: Champion, Warded Mail");
    CHECK_THAT(realm.refusal("give elves: Wizard, Keen Blade"), has("have no"));
    realm.nextTurn().meetInB2().play(
        "fight in B2\nfight in B2\nresult B2: elves win; elves: Champion, lost 1");
    CHECK_THAT(realm.status().dump(), !has("Warded Mail"));
}

TEST_CASE("Labyrinth: a second level that is entered only at entrances found by exploring") {
    Realm realm("labyrinth");
    realm.rule("move elves 1 to B1").until(movementPhase);
    CHECK_THAT(realm.refusal("move elves 1 to UB1"), has("only at its entrances"));
    realm.until(claimingPhase)
        .play("explore B1\nroll 3 3")
        .nextTurn()
        .until(movementPhase)
        .play("move elves 1 to UB1");
    CHECK(realm.nextTurn().until(movementPhase).reach("elves 1") ==
          Ids{"B1", "UA1", "UA2", "UB2", "UC2"});
    CHECK_THAT(realm.refusal("move elves 1 to UC1"), has("solid rock"));
    CHECK_THAT(realm.report("elves"), has("UC1 (solid rock)"));

    Realm without;
    without.until(claimingPhase).play("explore A1\nroll 3 3").nextTurn().until(movementPhase);
    CHECK_THAT(without.refusal("move elves 1 to UA1"), has("optional rule is off"));
}

TEST_CASE("Labyrinth: only open caverns can be built on and they give 10") {
    Realm realm("labyrinth");
    realm.rule("holder UB1 elves | holder UB2 elves")
        .nextTurn()
        .nextTurn()
        .until(Realm::Phase::Spending);
    CHECK(realm.treasury("elves") == 2 * 210 + 10);
    CHECK_THAT(realm.refusal("build mine in UB2"), has("only open caverns"));
    CHECK(realm.accepts("build mine in UB1"));
}

} // namespace thorns::test
