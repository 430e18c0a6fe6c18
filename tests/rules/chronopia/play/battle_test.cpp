#include "support/catch.hpp"
#include "support/realm.hpp"

namespace thorns::test {
namespace {

const std::string bothFight = "fight in B2\nfight in B2\n";

/// The Elves stay inside the walls of B2, which has a village and roads.
Realm besiegedInB2(const std::string& options = {}) {
    Realm realm(options);
    realm.rule("add stone walls in B2 | add village in B2 | add roads in B2")
        .meetInB2()
        .play("fight in B2\nshelter in B2");
    return realm;
}

/// The Dwarves have spies in B2, where the Elves' army stands.
Realm spyingOnB2(int spies, int counterspies) {
    Realm realm("spies");
    realm
        .rule("move elves 1 to B2 | move dwarves 1 to C2 | points dwarves +500 | points elves +500")
        .until(Realm::Phase::Spending);
    for (int hired = 0; hired < spies + counterspies; ++hired) {
        realm.play(hired < spies ? "hire spy for dwarves in B2" : "hire spy for elves in B2");
    }
    realm.play("done\nspy for dwarves in B2");
    return realm;
}

} // namespace

TEST_CASE("Meeting: the attacker may withdraw first and goes back where it came from") {
    Realm realm;
    realm.meetInB2();
    CHECK(realm.at("meetings/0/attacker") == "dwarves");
    CHECK_THAT(realm.refusal("done"), has("B2: Dwarves against Elves"));
    CHECK_THAT(realm.refusal("result B2: elves win"), has("first chance to withdraw"));
    CHECK(realm.play("withdraw from B2").army("dwarves 1")["hex"] == "C2");
    CHECK(realm.at("phase") == "claiming");
    CHECK_THAT(realm.refusal("claim C2"), has("has fallen back"));
}

TEST_CASE("Meeting: then the defender may withdraw toward the nearest friendly hex or army") {
    Realm realm;
    realm.meetInB2().play("fight in B2\nwithdraw from B2");
    CHECK(realm.orders() == Ids{"retreat from B2 to A2", "retreat from B2 to B1"});
    CHECK_THAT(realm.refusal("retreat from B2 to B3"), has("to B1 or A2"));
    CHECK(realm.play("retreat from B2 to A2").holderOf("B2") == "elves");
    CHECK(realm.play("claim B2").holderOf("B2") == "dwarves");

    Realm far;
    far.rule("move elves 1 to E4 | army elves in E6: A, 4 models, cost 9 | move dwarves 1 to E3")
        .until(Realm::Phase::Movement);
    CHECK(far.play("move dwarves 1 to E4\ndone\nfight in E4\nwithdraw from E4")
              .army("elves 1")["hex"] == "E5");
}

TEST_CASE("Meeting: a d20 names the attacker when both entered") {
    Realm realm;
    realm.rule("move elves 1 to B2 | move dwarves 1 to D2")
        .until(Realm::Phase::Movement)
        .play("move elves 1 to C3\nmove dwarves 1 to C3\ndone");
    CHECK(realm.orders() == Ids{"roll in C3"});
    CHECK(realm.play("roll 9 9 in C3").at("meetings/0/stage") == "dice");
    const std::string second = realm.at("meetings/0/defender");
    CHECK(realm.play("roll 3 20 in C3").at("meetings/0/attacker") == second);
}

TEST_CASE("Meeting: an army with no way out cannot withdraw and is destroyed if beaten") {
    Realm realm;
    realm.rule("army dwarves in A2: A, 4 models, cost 9 | army devout in B1: B, 4 models, cost 9 | "
               "move dwarves 1 to A1");
    realm.until(Realm::Phase::Battles).play("fight in A1");
    CHECK_THAT(realm.refusal("withdraw from A1"), has("nowhere to withdraw"));
    CHECK(realm.play("fight in A1\nresult A1: dwarves win").army("elves 1").is_null());
}

TEST_CASE("Meeting: three players meet two at a time and the last one standing takes the hex") {
    Realm realm;
    realm.rule("move elves 1 to B2 | move dwarves 1 to C2 | move devout 1 to B3")
        .until(Realm::Phase::Movement);
    realm.play("move dwarves 1 to B2\nmove devout 1 to B2\ndone\n" + bothFight +
               "result B2: dwarves win\nretreat from B2 to A2");
    CHECK(realm.holderOf("B2") == "elves");
    CHECK(Realm(realm).play("roll 20 1 in B2\nwithdraw from B2").holderOf("B2") == "dwarves");
    realm.play("roll 20 1 in B2\n" + bothFight + "result B2: devout win");
    CHECK(realm.holderOf("B2") == "devout");
}

TEST_CASE("Battles: a main battle gives the hex whatever is left and losses are entered by unit") {
    Realm realm;
    realm.meetInB2().play(bothFight);
    CHECK_THAT(realm.refusal("result B2: dwarves win; dwarves: Riders, lost 5"),
               has("cannot lose 5"));
    CHECK_THAT(realm.refusal("result B2: dwarves win; devout: Riders, lost 1"),
               has("not in this battle"));
    CHECK_THAT(realm.refusal("result B2: devout win"), has("not in this battle"));
    CHECK_THAT(realm.refusal("result B2: dwarves win; dwarves: Riders, standard lost"),
               has("no standard"));
    CHECK_THAT(realm.refusal("result B2: 400 through"), has("no raid"));
    realm.play("result B2: dwarves win; dwarves: Riders, lost 4; dwarves: Spearmen, lost 3, "
               "standard lost; elves: Wizard, lost 1");
    CHECK(realm.holderOf("B2") == "dwarves");
    CHECK(realm.army("dwarves 1")["points"] == 1000 - 220 - 3 * 18 - 30);
    CHECK(realm.play("retreat from B2 to B1").army("elves 1")["points"] == 1000 - 110);
}

TEST_CASE("Battles: a side that breaks off loses and retreats") {
    Realm realm;
    realm.meetInB2().play(bothFight);
    CHECK(Realm(realm).play("result B2: dwarves break off").army("dwarves 1")["hex"] == "C2");
    CHECK(Realm(realm).play("result B2: elves break off").holderOf("B2") == "dwarves");
    CHECK(realm.play("result B2: draw").army("dwarves 1")["hex"] == "C2");
    CHECK(realm.holderOf("B2") == "elves");
}

TEST_CASE("Battles: a raid destroys the improvement named beforehand if a third gets through") {
    Realm realm;
    realm.rule("add mine in B2 | add simple walls in B2").meetInB2();
    CHECK_THAT(realm.refusal("raid temple in B2"), has("has no temple"));
    CHECK_THAT(realm.refusal("raid simple walls in B2"), has("cannot be raided"));
    realm.play("raid mine in B2\nfight in B2");
    CHECK_THAT(realm.refusal("result B2: dwarves win"), has("This is a raid"));
    CHECK_THAT(realm.refusal("result B2: 900 through; dwarves: Riders, lost 4"),
               has("Only 780 points"));
    const std::string losses = " through; dwarves: Riders, lost 4";
    CHECK(Realm(realm)
              .play("result B2: 333" + losses)
              .hex("B2")
              .built.contains(chronopia::Improvement::Mine));
    CHECK_FALSE(realm.play("result B2: 334" + losses)
                    .hex("B2")
                    .built.contains(chronopia::Improvement::Mine));
    CHECK(realm.holderOf("B2") == "elves");
    CHECK(realm.army("dwarves 1")["hex"] == "C2");
}

TEST_CASE("Battles: an occupier that the holder attacks cannot make a raid of it") {
    Realm realm;
    realm.rule("add mine in B1 | move dwarves 1 to B1")
        .until(Realm::Phase::Movement)
        .play("move elves 1 to B1\ndone\nfight in B1");
    CHECK_THAT(realm.refusal("raid mine in B1"), has("are being attacked"));
}

TEST_CASE("An unopposed army can destroy one improvement and stops all building") {
    Realm realm;
    realm.rule("add mine in B1 | add roads in B1 | move dwarves 1 to B1 | points elves +100")
        .until(Realm::Phase::Claiming)
        .play("destroy mine in B1");
    CHECK_THAT(realm.refusal("destroy roads in B1"), has("does nothing more"));
    CHECK_THAT(realm.play("done").refusal("build village in B1"), has("An enemy army stands"));
}

TEST_CASE("Fortifications: a garrison may stay inside and an assault that wins destroys them") {
    CHECK_THAT(Realm().meetInB2().play("fight in B2").refusal("shelter in B2"),
               has("no fortifications"));
    Realm realm = besiegedInB2();
    CHECK(realm.orders() == Ids{"assault B2", "contest B2", "withdraw from B2",
                                "destroy roads in B2", "destroy village in B2"});
    realm.play("assault B2");
    CHECK(Realm(realm)
              .play("result B2: elves win")
              .hex("B2")
              .built.contains(chronopia::Improvement::StoneWalls));
    CHECK_FALSE(realm.play("result B2: dwarves win")
                    .hex("B2")
                    .built.contains(chronopia::Improvement::StoneWalls));
    CHECK(realm.holderOf("B2") == "dwarves");
}

TEST_CASE("Fortifications: the enemy may destroy an improvement and withdraw") {
    Realm realm = besiegedInB2();
    CHECK_THAT(realm.refusal("destroy stone walls in B2"), has("only to an assault"));
    CHECK_FALSE(realm.play("destroy village in B2")
                    .hex("B2")
                    .built.contains(chronopia::Improvement::Village));
    CHECK(realm.army("dwarves 1")["hex"] == "C2");
}

TEST_CASE("Fortifications: a contested hex gives neither side income or supply or benefits") {
    Realm realm = besiegedInB2();
    realm.play("contest B2")
        .rule("add roads in A2 | add roads in A1 | points elves +500")
        .until(Realm::Phase::Spending);
    CHECK_THAT(realm.refusal("build mine in B2"), has("contested"));
    CHECK_THAT(realm.refusal("recruit elves 1: A, 4 models, cost 9"), has("contested"));
    CHECK_THAT(realm.report("elves"), has("Individuals 2 (limit 3)"));
    realm.nextTurn().until(Realm::Phase::Movement);
    CHECK(realm.treasury("elves") == 500 + 210 - 50);
    CHECK(realm.treasury("dwarves") == 205);
    CHECK_FALSE(realm.reach("elves 1").contains("A1"));
    CHECK(Realm(realm).play("done").at("meetings/0/attacker") == "dwarves");
    CHECK_FALSE(realm.rule("move devout 1 to B3")
                    .play("move dwarves 1 to C2\nmove devout 1 to B2\ndone")
                    .hex("B2")
                    .contested);
}

TEST_CASE("Deserters: a warband that routed on a 20 tests again and leaves if it fails") {
    const std::string result = "result B2: elves win; dwarves: Riders, lost 2, routed on 20; "
                               "dwarves: Archers, routed on 20";
    CHECK_THAT(Realm().meetInB2().play(bothFight).refusal(result), has("optional rule is off"));
    Realm realm("deserters");
    realm.meetInB2().play(bothFight);
    CHECK_THAT(realm.refusal("result B2: elves win; dwarves: Champion, routed on 20"),
               has("Only a warband"));
    CHECK_THAT(realm.play(result).refusal("ruling add mine in B2 because so"),
               has("Finish the meeting"));
    realm.play("roll 11 12 in B2");
    CHECK(realm.army("dwarves 1")["points"] == 1000 - 2 * 55 - 160);
    CHECK(realm.army("dwarves 1")["hex"] == "C2");
}

TEST_CASE("Spies: 10 or less on a d20 with -1 for a spy and +1 for a counterspy") {
    const std::string total = "the Elves have 1000 points";
    CHECK_THAT(spyingOnB2(1, 0).play("roll 11").report("dwarves"), has(total));
    CHECK_THAT(spyingOnB2(1, 0).play("roll 12").report("dwarves"),
               !has(total) && has("learns nothing"));
    CHECK_THAT(spyingOnB2(2, 3).play("roll 9").report("dwarves"), has(total));
    CHECK_THAT(spyingOnB2(2, 3).play("roll 10").report("dwarves"), !has(total));
    CHECK_THAT(Realm().until(Realm::Phase::Spending).refusal("hire spy for elves in G1"),
               has("it is off"));
}

TEST_CASE("Spies: a critical failure costs one spy") {
    CHECK(spyingOnB2(12, 0).play("roll 20").at("spies/0/count") == 11);
    CHECK(spyingOnB2(1, 0).play("roll 20").at("spies").empty());
}

TEST_CASE("Spies: a critical success gives an ambush or the list or no withdrawal") {
    Realm realm = spyingOnB2(1, 12);
    CHECK(realm.play("roll 1").orders() == Ids{"choose ambush", "choose list", "choose pin"});
    CHECK_THAT(Realm(realm).play("choose list").report("dwarves"), has("Riders (4 models at 55)"));
    const auto meetAfter = [&](const std::string& choice) {
        return Realm(realm)
            .play(choice)
            .until(Realm::Phase::Movement)
            .play("move dwarves 1 to B2\ndone\nfight in B2");
    };
    CHECK_THAT(meetAfter("choose pin").refusal("withdraw from B2"), has("without a battle"));
    CHECK(meetAfter("choose list").accepts("withdraw from B2"));
    CHECK_THAT(meetAfter("choose ambush").play("fight in B2").report("referee", PostKind::SetUp),
               has("The Elves set up first, in the middle") && has("any edge"));
}

TEST_CASE("Spies: spies and counterspies swap when the hex is captured") {
    Realm realm = spyingOnB2(1, 1);
    realm.play("roll 15").until(Realm::Phase::Movement);
    CHECK(realm.at("spies/0/role") == "counterspy");
    realm
        .play("move dwarves 1 to B2\ndone\n" + bothFight +
              "result B2: dwarves win\nretreat from B2 to A2")
        .nextTurn();
    CHECK(realm.at("spies/1/role") == "counterspy");
    CHECK(realm.orders() == Ids{"spy for elves in B2", "done"});
}

TEST_CASE("At the table: the battle sheet has the forces and the field and the reminders") {
    Realm realm = besiegedInB2("deserters");
    CHECK_THAT(refusalOf([&] { (void)realm.report("referee", PostKind::SetUp); }),
               has("No battle waits"));
    CHECK_THAT(realm.play("assault B2").report("referee", PostKind::SetUp),
               has("Elves: 1000 points") && has("Dwarves: 1000 points") && has("Plains") &&
                   has("stone walls") && has("drive the garrison out") && has("line of sight") &&
                   has("half its models") && has("morale roll of 20"));
}

TEST_CASE("Rivers: a bridge only with roads and otherwise a ford") {
    Realm realm("rivers");
    realm.rule("move dwarves 1 to A1").until(Realm::Phase::Battles);
    const std::string fight = "fight in A1\nfight in A1";
    CHECK_THAT(Realm(realm).play(fight).report("elves", PostKind::SetUp),
               has("ford, which is rough terrain and soft cover"));
    CHECK_THAT(realm.rule("add roads in A1").play(fight).report("elves", PostKind::SetUp),
               has("a bridge crosses") && !has("ford"));
}

TEST_CASE("Meeting: of three armies the lot picks two and the winner is asked again") {
    Realm realm("lots");
    realm.rule("move elves 1 to B2 | move dwarves 1 to C2 | move devout 1 to B3")
        .until(Realm::Phase::Movement)
        .play("sheet dwarves: fight\nsheet devout: fight\nmove dwarves 1 to B2\nmove devout 1 to "
              "B2\ndone");
    CHECK(realm.play("roll 20 5 5 in B2").at("meetings/0/stage") == "lot");
    CHECK(Realm(realm).play("roll 20 1 5 in B2").at("meetings/0/attacker") == "devout");
    realm.play("roll 1 20 5 in B2");
    CHECK_THAT(realm.report("referee", PostKind::SetUp),
               has("must still face the Elves") && !has("on the table holds"));
    realm.play("result B2: devout win");
    CHECK(realm.at("meetings/0/stage") == "attacker");
    CHECK(realm.orders().contains("withdraw from B2"));
}

} // namespace thorns::test
