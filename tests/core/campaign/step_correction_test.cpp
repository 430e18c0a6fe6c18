#include "core/campaign/step_correction.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/realm.hpp"
#include "support/war.hpp"

namespace thorns::test {
namespace {

/// England has 4 impulses, and France 3.
War afterSixSteps() {
    return War("roll 3 3\npick Jan I\nroll 6 1\nmove edward-i to wales\npass\nattack welsh");
}

Json statusReopened(const Table& table) {
    return Table(storage::parseFile(storage::campaignFile(table.campaign), Seed{}).campaign)
        .status();
}

} // namespace

TEST_CASE("A correction replaces or inserts or removes a step and plays the rest again") {
    War war = afterSixSteps();
    const Json before = war.status();
    war.play("correct replace 5 with move Philippe III to Anjou");
    CHECK(war.status() == War("roll 3 3\npick Jan I\nroll 6 1\nmove edward-i to wales\nmove "
                              "philippe-iii to anjou\nattack welsh")
                              .status());
    CHECK_THAT(war.campaign.steps().back().remarks.at(0),
               has("Step 5 was \"pass\", and is now \"move Philippe III to Anjou\"."));
    CHECK(std::ranges::count_if(war.campaign.steps().back().remarks, [](const std::string& it) {
              return it.starts_with("Now: Philippe III") && it.ends_with("In Anjou with 3 troops.");
          }) == 1);

    war.play("correct insert ruling add 1 troop to Edward I because a | b before step 4");
    CHECK(war.troopsOf("edward-i") == "4 troops");
    CHECK(war.campaign.record().at(3).order == "ruling add 1 troop to edward-i because a | b");
    war.play("correct remove 4");
    CHECK(war.troopsOf("edward-i") == "3 troops");
    CHECK(war.whereIs("philippe-iii") == "anjou");
    CHECK(occurrences(war.log(), "Corrected \\(Turn 1, impulses\\)") == 3);
    CHECK(statusReopened(war) == war.status());
    for (int count = 0; count < 3; ++count) {
        war.campaign.undo();
    }
    CHECK(war.status() == before);
}

TEST_CASE("A correction names the first step that no longer fits") {
    War war = afterSixSteps();
    war.play("note kept");
    CHECK_THAT(war.refusal("correct replace 4 with pass"), has("step 6, \"attack Welsh\"") &&
                                                               has("need a leader in Wales") &&
                                                               has("withdraws 1 step"));
    CHECK_THAT(war.refusal("correct remove 4"),
               has("step 5, \"pass\"") && has("another side's choice"));
    CHECK(war.accepts("correct replace 4 with pass | replace 6 with pass"));
    war.play("correct replace 4 with pass | drop later steps");
    CHECK(war.at("to_act") == "english");
    CHECK_THAT(war.log(), has("kept") && has("1 later step is withdrawn."));
    CHECK(war.campaign.steps().back().withdraws);
}

TEST_CASE("Later steps keep their dice and a correction is no new roll") {
    War war("roll 3 3\npick Jan I\nnote wrong\nroll");
    const std::vector<int> dice = war.campaign.steps().back().dice;
    CHECK(war.play("correct replace 1 with roll 4 3").campaign.record().at(3).dice == dice);
    CHECK_THAT(war.refusal("correct replace 4 with roll"), has("nothing is corrected"));

    War battle = afterSixSteps();
    battle.play("pass all\npass all\nroll");
    CHECK_THAT(
        battle.refusal("correct insert ruling remove 1 troop from Edward I because so before 4"),
        has("fewer dice"));
    CHECK_THAT(battle.refusal("correct replace 6 with pass"),
               has("step 9, \"roll\"") && has("elsewhere"));
}

TEST_CASE("A correction that is badly written names its fault") {
    War war = afterSixSteps();
    CHECK_THAT(war.refusal("correct replace 7 with pass"), has("There is no step 7."));
    CHECK_THAT(war.refusal("correct remove 5 | replace 5 with pass"), has("changed twice"));
    CHECK_THAT(war.refusal("correct replace 4 with move Edward I to Savoy"),
               has("cannot be played at step 4"));
    for (const char* order : {"correct", "correct 4", "correct remove", "correct replace 4",
                              "correct insert pass", "correct remove 0"}) {
        CHECK_THAT(war.refusal(order), has("Write it as in: correct replace"));
    }
    war.play("correct replace 6 with pass");
    CHECK_THAT(war.refusal("correct remove 7"), has("is a correction"));
}

TEST_CASE("A result of Chronopia that was entered backwards is mended with its income") {
    Realm right;
    right.meetInB2().play("fight in B2\nfight in B2");
    Realm wrong = right;
    const std::size_t result = right.campaign.cursor();
    right.play("result B2: dwarves win\nretreat from B2 to B1").nextTurn().nextTurn();
    wrong.play("result B2: elves win").nextTurn().nextTurn();
    CHECK(wrong.treasury("dwarves") < right.treasury("dwarves"));

    using enum StepEdit::Kind;
    CHECK_THAT(wrong.refusal(formatStepCorrection({{{Replace, result, "result B2: dwarves win"}}})),
               has("no longer legal is step " + std::to_string(result + 2)));
    wrong.play(formatStepCorrection({{{Replace, result, "result B2: dwarves win"},
                                      {Insert, result + 1, "retreat from B2 to B1"}}}));
    CHECK(wrong.status() == right.status());
    checkLedgers(wrong.campaign.game());
    CHECK_THAT(wrong.report(), has("is put in before step"));
    CHECK_THAT(wrong.report("devout"),
               has("The referee has made a correction") && !has("retreat from B2"));
    CHECK(statusReopened(wrong) == right.status());
}

} // namespace thorns::test
