#include "support/catch.hpp"
#include "support/war.hpp"

namespace thorns::test {
namespace {

/// Whether a leader in Holland may take up one counter there.
bool mayTakeUp(const std::string& leader, const std::string& side, const std::string& counter) {
    const War war(War::Phase::Deploying,
                  leader + " in holland for " + side + "; add 1 troop, " + counter + " to holland");
    return war.accepts("deploy " + counter + " from holland to " + leader);
}

} // namespace

TEST_CASE("Control is rolled against rank or 6 at home less mercenaries") {
    const auto controlAfter = [](const std::string& pieces, const std::string& area,
                                 const std::string& roll) {
        return War(War::Phase::Control, pieces).play(roll).at("areas/" + area + "/control");
    };
    CHECK(controlAfter("guy in anjou; gulik in anjou", "anjou", "roll 2") == "english");
    CHECK(controlAfter("guy in anjou; gulik in anjou", "anjou", "roll 3").is_null());
    CHECK(controlAfter("guy in anjou with 1 savoy mercenary", "anjou", "roll 2").is_null());
    CHECK(controlAfter("gulik in flanders", "flanders", "") == "english");
    CHECK(controlAfter("gulik in flanders with 1 savoy mercenary", "flanders", "roll 5") ==
          "english");
    CHECK(controlAfter("french: flanders; gulik in flanders", "flanders", "").is_null());
    CHECK(controlAfter("edward-i in savoy", "savoy", "").is_null());
}

TEST_CASE("Each area raises its value and special troops only where they belong") {
    War war(War::Phase::Raising, "english: england, scotland, burgundy, wales");
    CHECK_THAT(war.refusal("raise 2 knights in england"), has("at most 1 SP of knights"));
    CHECK_THAT(war.refusal("raise knight in scotland"), has("Scotland raises no knights"));
    CHECK_THAT(war.refusal("raise gunner in scotland"), has("value 3"));
    CHECK_THAT(war.refusal("raise 2 gunners in england"), has("at most 1 SP of gunners"));
    CHECK_THAT(war.refusal("raise longbow in burgundy"), has("raises no longbows"));
    CHECK_THAT(war.refusal("raise knight in ile-de-france"), has("do not control"));
    CHECK_THAT(war.refusal("raise 3 longbows in england, fleet in england"), has("3 SP in all"));
    war.play("raise knight in england, longbow in england, gunner in burgundy, knight in burgundy");
    CHECK(war.troopsOf("england") == "1 troop, 1 England knight and 1 England longbow");
    CHECK(war.troopsOf("burgundy") == "1 troop, 1 Burgundy knight and 1 gunner");
    CHECK(war.troopsOf("scotland") == "2 troops");
}

TEST_CASE("Counters that are on the board cannot be raised again") {
    const War war(War::Phase::Raising, "english: england, flanders; edward-i in anjou with 2 "
                                       "england knights, 3 england longbows, 3 gunners");
    CHECK_FALSE(war.accepts("raise knight in england"));
    CHECK(war.accepts("raise longbow in england, gunner in england"));
    CHECK_FALSE(war.accepts("raise 2 longbows in england"));
    CHECK_FALSE(war.accepts("raise gunner in flanders, gunner in england"));
}

TEST_CASE("There are five fleets and each is raised at home by 1 SP a turn") {
    const std::string all = "english: england, picardy, flanders, holland, normandy; ";
    const War fresh(War::Phase::Raising, all);
    CHECK(fresh.accepts(
        "raise fleet in england, fleet in picardy, fleet in flanders, fleet in holland"));
    CHECK_FALSE(fresh.accepts("raise fleet in normandy"));
    CHECK_FALSE(fresh.accepts("raise 2 fleets in england"));
    War afloat(
        War::Phase::Raising,
        all + "edward-i in england with 1 england fleet, 1 picardy fleet; add 1 fleet to flanders");
    CHECK(afloat.accepts("raise fleet in england"));
    CHECK_FALSE(afloat.accepts("raise fleet in flanders"));
    CHECK_FALSE(afloat.accepts("raise fleet in england, larger fleet in england"));
    CHECK_THAT(afloat.refusal("raise larger fleet in picardy"), has("only at home"));
    afloat.play("raise larger fleet in england, larger fleet in flanders");
    CHECK(afloat.troopsOf("edward-i") == "1 England fleet of 2 SP and 1 Picardy fleet");
    CHECK(afloat.troopsOf("flanders") == "2 troops and 1 Flanders fleet of 2 SP");
}

TEST_CASE("Welsh longbows are raised once the Welsh are eliminated") {
    CHECK_THAT(
        War(War::Phase::Raising, "english: wales, england").refusal("raise longbow in wales"),
        has("eliminated"));
    CHECK(War(War::Phase::Raising, "english: wales; independents welsh 0")
              .accepts("raise longbow in wales"));
}

TEST_CASE("Independents replace 1 SP a turn unless they are eliminated") {
    const War war(War::Phase::Raising,
                  "guy in anjou; independents frisians 1; independents west-frisians 0");
    CHECK(war.at("independents/frisians/strength") == 2);
    CHECK(war.at("independents/west-frisians/strength") == 0);
    CHECK(war.at("independents/welsh/strength") == 2);
}

TEST_CASE("A fleet needs a king or an admiral or a 2-star leader of Flanders or Holland") {
    CHECK(mayTakeUp("philippe-iii", "french", "1 england fleet"));
    CHECK(mayTakeUp("robert-ii-of-artois", "french", "1 flanders fleet"));
    CHECK(mayTakeUp("guy", "english", "1 flanders fleet"));
    CHECK(mayTakeUp("jan-ii-of-holland", "french", "1 holland fleet"));
    CHECK_FALSE(mayTakeUp("guy", "english", "1 holland fleet"));
    CHECK_FALSE(mayTakeUp("floris", "french", "1 holland fleet"));
    CHECK_FALSE(mayTakeUp("philippe-v-of-france", "french", "1 picardy fleet"));
}

TEST_CASE(
    "Knights need 3 stars or Burgundy's own and gunners an aligned leader and Templars De Molay") {
    CHECK(mayTakeUp("philippe-v-of-france", "french", "1 england knight"));
    CHECK(mayTakeUp("otto", "english", "1 burgundy knight"));
    CHECK_FALSE(mayTakeUp("otto", "english", "1 england knight"));
    CHECK_FALSE(mayTakeUp("guy", "english", "1 burgundy knight"));
    CHECK(mayTakeUp("gulik", "english", "1 gunner"));
    CHECK_FALSE(mayTakeUp("otto", "english", "1 gunner"));
    CHECK(mayTakeUp("molay", "french", "1 templar"));
    CHECK_FALSE(mayTakeUp("philippe-iii", "french", "1 templar"));
}

TEST_CASE("A leader commands 3 SP a star and an admiral 2 fleet SP besides") {
    const std::string stock = "; add 10 troops, 1 double fleet, 1 holland fleet to picardy";
    const War admiral(War::Phase::Deploying, "robert-ii-of-artois in picardy" + stock);
    const std::string toHim = " from picardy to robert-ii-of-artois";
    CHECK(admiral.accepts("deploy 6 troops, 1 double fleet" + toHim));
    CHECK_THAT(admiral.answerTo("deploy 7 troops" + toHim), has("at most 6 SP"));
    CHECK_FALSE(admiral.accepts("deploy 6 troops, 2 fleets" + toHim));
    const War king(War::Phase::Deploying, "philippe-iii in picardy" + stock);
    CHECK(king.accepts("deploy 7 troops, 1 double fleet from picardy to philippe-iii"));
    CHECK_FALSE(king.accepts("deploy 8 troops, 1 double fleet from picardy to philippe-iii"));
}

TEST_CASE("Troops are deployed along controlled areas but not over obstructed borders nor French "
          "ones by sea") {
    const std::string side = GENERATE("english", "french");
    const War war(
        War::Phase::Deploying,
        side + ": normandy, picardy, champagne, flanders, england, brittany, burgundy, berry; "
               "add 2 troops, 1 picardy fleet to picardy");
    CHECK(war.accepts("deploy 1 troop from picardy to burgundy"));
    CHECK_FALSE(war.accepts("deploy 1 troop from picardy to berry"));
    CHECK(war.accepts("deploy 1 troop from picardy to brittany") == (side == "english"));
    CHECK(war.accepts("deploy 1 fleet from picardy to flanders"));
    CHECK_THAT(war.answerTo("deploy 1 fleet from picardy to champagne"), has("keeps to the coast"));
}

TEST_CASE("A fleet that was left away from home waits for a leader to come") {
    const std::string stranded =
        "english: picardy, flanders; add 1 england fleet to picardy; edward-i in ";
    const std::string order = "deploy 1 fleet from picardy to edward-i";
    CHECK(War(War::Phase::Deploying, stranded + "picardy").accepts(order));
    CHECK_THAT(
        War(War::Phase::Deploying, stranded + "flanders; add 1 troop to picardy").answerTo(order),
        has("until a leader comes"));
}

TEST_CASE("A dead leader's mercenaries are taken up or go home") {
    const War war(War::Phase::Gathering,
                  "guy in anjou; remove 1 mercenary from savoy; add 1 savoy mercenary to anjou");
    CHECK(war.accepts("deploy 1 mercenary from anjou to guy"));
    CHECK(War(war).play("done").at("areas/savoy/unassigned/0/count") == 2);
}

TEST_CASE("A mercenary must join a leader at once and goes home when unassigned") {
    const War war(War::Phase::Deploying,
                  "french: champagne; floris in champagne; wallace in anjou");
    CHECK(war.accepts("deploy 2 mercenaries from lorraine to floris"));
    CHECK_THAT(war.answerTo("deploy 1 mercenary from lorraine to champagne"),
               has("join a leader at once"));
    CHECK_FALSE(war.accepts("deploy 1 mercenary from lorraine to wallace"));
    const War later(
        War::Phase::Control,
        "floris in savoy; remove 2 mercenaries from lorraine; add 1 lorraine mercenary to anjou");
    CHECK(later.troopsOf("lorraine") == "2 Lorraine mercenaries");
    CHECK(later.troopsOf("anjou") == "no troops");
}

TEST_CASE("Unassigned troops are taken up where they stand or removed but fleets stay") {
    War war(War::Phase::Gathering, "english: picardy, flanders; floris in picardy; guy in "
                                   "flanders; add 5 troops, 1 fleet to picardy");
    CHECK_THAT(war.refusal("deploy 1 troop from picardy to flanders"),
               has("only by leaders in their own area"));
    war.play("as suggested");
    CHECK(war.troopsOf("floris") == "3 troops");
    CHECK(war.troopsOf("picardy") == "1 Picardy fleet");
    CHECK(war.at("turn") == 2);
    CHECK(war.campaign.steps().back().order == "deploy 3 troops from picardy to floris-v; done");
}

} // namespace thorns::test
