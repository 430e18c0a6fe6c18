#include "support/catch.hpp"
#include "support/war.hpp"

namespace thorns::test {
namespace {

/// How many of some leaders, named in order, may move together.
int mostWhoMayMove(const War& war, const std::vector<std::string>& leaders, const std::string& to) {
    int count = 0;
    std::string order = "move ";
    for (const std::string& leader : leaders) {
        order += (count == 0 ? "" : ", ") + leader;
        if (!war.accepts(std::string(order).append(" to ").append(to))) {
            break;
        }
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE("War by Proxy is set up as published") {
    const War war;
    for (const char* area : {"england", "scotland", "wales", "flanders"}) {
        CHECK(war.at("areas")[area]["control"] == "english");
    }
    for (const char* area : {"holland", "picardy", "ile-de-france"}) {
        CHECK(war.at("areas")[area]["control"] == "french");
    }
    CHECK(war.at("areas").size() == 27);
    CHECK(war.whereIs("Edward I") + ", " + war.troopsOf("Edward I") == "england, 3 troops");
    CHECK(war.whereIs("Guy") + ", " + war.troopsOf("Guy") == "flanders, 2 troops");
    CHECK(war.whereIs("Floris V") + ", " + war.troopsOf("Floris V") == "holland, 2 troops");
    CHECK(war.at("independents/welsh/strength") == 2);
    CHECK(war.at("independents/frisians/strength") == 4);
    CHECK(war.at("independents/west-frisians/strength") == 2);
    CHECK(war.troopsOf("Savoy") == "2 Savoy mercenaries");
    CHECK(war.troopsOf("Holland") == "no troops");
}

TEST_CASE("The higher roll picks the first non-aligned leader and England picks on a tie") {
    CHECK(War("roll 3 3").at("to_act") == "english");
    const War war("roll 2 5\npick Reinoud I");
    CHECK(war.at("leaders/reinoud-i/side") == "french");
    CHECK(war.at("leaders/jan-i-of-brabant/side") == "english");
    CHECK(war.whereIs("Jan I") + ", " + war.troopsOf("Jan I") == "luxembourg, 1 troop");
    CHECK(war.at("phase") == "initiative");
}

TEST_CASE("Initiative counts the king and gives the lower roll plus 2 impulses") {
    const auto after = [](const std::string& pieces, const std::string& roll, proxy::Side holder) {
        War war(War::Phase::Initiative, pieces,
                [holder](proxy::State& it) { it.initiative = holder; });
        war.play(roll);
        return war.at("initiative").get<std::string>() + " " +
               war.at("impulses/english/of").dump() + ":" + war.at("impulses/french/of").dump();
    };
    using enum proxy::Side;
    const std::string abroad = "edward-i in anjou; philippe-iii in berry";
    CHECK(after(abroad, "roll 2 5", English) == "french 3:4");
    CHECK(after(abroad, "roll 4 4", French) == "french 5:6");
    CHECK(after(abroad, "roll 4 4", English) == "english 6:5");
    CHECK(after("edward-i in england; philippe-iii in berry", "roll 4 4", French) == "english 6:5");
    CHECK(after("guy in anjou; philippe-iii in ile-de-france", "roll 4 3", English) ==
          "french 4:5");
    // A roll of 1 with no king is 0, which counts as 1.
    CHECK(after("guy in anjou; philippe-iii in berry", "roll 1 6", English) == "french 2:3");
    CHECK(War("roll 3 3\npick Jan I\nroll 2 2").at("initiative") == "english");
}

TEST_CASE("Impulses alternate until both sides have used theirs") {
    War war("roll 3 3\npick Jan I\nroll 1 6");
    // England's 1 + 1 gives France 4 impulses to England's 3.
    for (const char* side :
         {"french", "english", "french", "english", "french", "english", "french"}) {
        REQUIRE(war.at("to_act") == side);
        war.play("pass");
    }
    CHECK(war.at("phase") != "impulse");
}

TEST_CASE("A clear border takes 2 leaders and a river 3 and an obstructed one 1") {
    const War war(War::Phase::Impulses,
                  "edward-i in brittany; guy in brittany; balliol in brittany; gulik in brittany");
    const std::vector<std::string> all{"edward-i", "guy", "balliol", "gulik"};
    CHECK(mostWhoMayMove(war, all, "poitou") == 2);
    CHECK(mostWhoMayMove(war, all, "anjou") == 3);
    CHECK(mostWhoMayMove(war, all, "normandy") == 1);
    CHECK_THAT(war.answerTo("move guy to berry"), has("Berry is not a neighbour of Brittany"));
}

TEST_CASE("Enemy leaders and an enemy marker pin all but the surplus") {
    const std::string three =
        "floris in anjou; edward-i in anjou; guy in anjou; balliol in anjou; ";
    const std::vector<std::string> all{"edward-i", "guy", "balliol"};
    CHECK(mostWhoMayMove(War(War::Phase::Impulses, three), all, "brittany") == 2);
    CHECK(mostWhoMayMove(War(War::Phase::Impulses, three + "french: anjou"), all, "brittany") == 1);
    CHECK_THAT(War(War::Phase::Impulses, "french: anjou; guy in anjou; gulik in berry")
                   .refusal("move guy to poitou"),
               has("Pinned in Anjou: against the French control marker, no leader may leave."));
}

TEST_CASE("The first to enter an occupied area is the aggressor") {
    War war(War::Phase::Impulses, "guy in flanders; floris in holland; philippe-iii in luxembourg");
    war.play("move guy to holland\nmove philippe-iii to holland");
    CHECK(war.at("areas/holland/aggressor") == "english");
}

TEST_CASE("Removing control takes more leaders than the enemy's and one") {
    const std::string two = "french: anjou; edward-i in anjou; guy in anjou; gulik in berry; ";
    CHECK(War(War::Phase::Impulses, two)
              .play("remove control anjou")
              .at("areas/anjou/control")
              .is_null());
    CHECK_THAT(War(War::Phase::Impulses, two + "floris in anjou").refusal("remove control anjou"),
               has("takes 3 leaders"));
}

TEST_CASE("Braveheart: Wallace removes English control of Scotland whoever is there") {
    const std::string held = "english: scotland, wales; edward-i in scotland; balliol in scotland; "
                             "philippe-iii in berry; ";
    const auto french = toAct(proxy::Side::French);
    CHECK(War(War::Phase::Impulses, held + "wallace in scotland", french)
              .play("remove control scotland")
              .at("areas/scotland/control")
              .is_null());
    CHECK_FALSE(War(War::Phase::Impulses, held + "floris in scotland", french)
                    .accepts("remove control scotland"));
    CHECK_FALSE(War(War::Phase::Impulses, held + "wallace in wales", french)
                    .accepts("remove control wales"));
}

TEST_CASE("The sea example: two leaders to Normandy and none to Picardy and one to Holland") {
    const War war(War::Phase::Impulses, "english: england; french: picardy, holland; edward-i in "
                                        "england with 1 double england fleet; "
                                        "balliol in england; gulik in england; robert-ii-of-artois "
                                        "in picardy with 1 double picardy fleet; "
                                        "jan-ii-of-holland in holland with 1 holland fleet");
    const std::vector<std::string> all{"edward-i", "balliol", "gulik"};
    CHECK(mostWhoMayMove(war, all, "normandy") == 2);
    CHECK(mostWhoMayMove(war, all, "picardy") == 0);
    CHECK(mostWhoMayMove(war, all, "holland") == 1);
    CHECK(war.accepts("move balliol to holland"));
    CHECK_THAT(war.answerTo("move balliol to picardy"),
               has("+1 for English control, +2 for English fleets, -1 for French control, -2 for "
                   "French fleets"));
}

TEST_CASE("Control at both ends of a sea connection counts once and an unled fleet not at all") {
    const std::string two = "edward-i in england; balliol in england; ";
    const std::vector<std::string> all{"edward-i", "balliol"};
    CHECK(mostWhoMayMove(War(War::Phase::Impulses, two + "english: england, normandy"), all,
                         "normandy") == 1);
    CHECK(mostWhoMayMove(War(War::Phase::Impulses, two + "add 1 double fleet to england"), all,
                         "normandy") == 0);
}

TEST_CASE("Scots cross to Ireland and back as if by land") {
    const auto french = toAct(proxy::Side::French);
    const War war(
        War::Phase::Impulses,
        "wallace in scotland; robert-i-of-scotland in scotland for french; floris in scotland",
        french);
    CHECK(mostWhoMayMove(war, {"wallace", "robert-i-of-scotland", "floris"}, "ireland") == 2);
    CHECK_FALSE(war.accepts("move floris to ireland"));
    const War back(War::Phase::Impulses, "english: scotland; wallace in ireland", french);
    CHECK(back.accepts("move wallace to scotland"));
    CHECK_FALSE(back.accepts("move wallace to wales"));
}

TEST_CASE("Fleets follow the coast and are left behind when their leader goes inland") {
    War war(War::Phase::Impulses,
            "edward-i in picardy with 1 troop, 1 england fleet; floris in berry");
    CHECK(War(war).play("move edward-i to flanders").at("leaders/edward-i/troops").size() == 2);
    const std::string order =
        GENERATE("move edward-i to champagne", "move edward-i to flanders leaving fleets",
                 "move edward-i to flanders leaving 1 fleet of edward-i");
    CHECK_THAT(war.refusal("move edward-i to flanders leaving 1 troop of edward-i"),
               has("Only fleets"));
    war.play(order);
    CHECK(war.troopsOf("edward-i") == "1 troop");
    CHECK(war.troopsOf("picardy") == "1 England fleet");
}

TEST_CASE("England's fleets are combined and split without an impulse") {
    War war(War::Phase::Impulses, "edward-i in england with 2 england fleets");
    war.play("combine edward-i");
    CHECK(war.troopsOf("edward-i") == "1 England fleet of 2 SP");
    CHECK(war.at("impulses/english/left") == 3);
    CHECK(war.accepts("split edward-i"));
    war.play("ruling add 1 england fleet to wales because so");
    CHECK_THAT(war.refusal("split edward-i"), has("second counter is free"));
    CHECK_FALSE(
        War(War::Phase::Impulses, "edward-i in england with 1 england fleet, 1 picardy fleet")
            .accepts("combine edward-i"));
}

} // namespace thorns::test
