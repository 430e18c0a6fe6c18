#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/war.hpp"

// England has the initiative. Its dice are typed first, and France chooses first.
namespace thorns::test {
namespace {

War battleOf(const std::string& pieces) {
    return {War::Phase::Battles, pieces};
}

/// The refusal of far too many dice names those that are due.
std::string diceDue(const War& war) {
    std::string order = "roll";
    for (int die = 0; die < 40; ++die) {
        order += " 1";
    }
    return war.answerTo(order);
}

War attackOn(const std::string& independents, const std::string& pieces) {
    War war(War::Phase::Impulses, pieces);
    war.play("attack " + independents + "\npass all");
    return war;
}

} // namespace

TEST_CASE("The side with the initiative orders the battles and commanders go by rank") {
    War war = battleOf("guy in anjou; balliol in anjou; gulik in anjou; floris in anjou; edward-i "
                       "in berry; philippe-iii in berry");
    CHECK(war.orders() == Ids{"fight in anjou", "fight in berry"});
    war.play("fight in anjou");
    CHECK(war.orders() == Ids{"command guy-de-dampierre", "command john-balliol"});
    CHECK_THAT(war.refusal("command gulik"), has("By rank it must be"));
}

TEST_CASE("Dice are limited by battle rating and longbows add their own and gunners none") {
    CHECK_THAT(
        diceDue(battleOf("guy in anjou with 6 troops; floris in anjou with 1 troop, 2 gunners")),
        has("English 5, French 2."));
    // Edward I is a longbow leader: 4 SP, and 3 of them shoot.
    CHECK_THAT(diceDue(battleOf("edward-i in anjou with 1 troop, 2 longbows; floris in anjou")),
               has("English 7, French."));
    // Edward II's rating of 2 limits both parts.
    CHECK_THAT(diceDue(battleOf("edward-ii-of-england in anjou with 4 longbows; floris in anjou")),
               has("English 4, French."));
}

TEST_CASE("A 6 hits and the braver commander adds the difference") {
    War war = battleOf("guy in anjou with 4 troops; floris in anjou with 3 troops");
    war.play("roll 6 5 5 1 1  4 4 3 1");
    CHECK(war.troopsOf("floris") == "2 troops");
    CHECK(war.troopsOf("guy") == "2 troops");
    CHECK_THAT(war.log(), has("the French roll 4 4 3 1 for 2 hits, with 4 dice, hitting on 4 or "
                              "more (+2 for bravery)"));
}

TEST_CASE(
    "A knight absorbs two hits and a leader with troops is no loss and the commander is last") {
    War war = battleOf("edward-i in anjou; philippe-iii in anjou with 1 troop, 1 ile-de-france "
                       "knight; floris in anjou with 1 troop");
    war.play("roll 6 6  1 1 1 1");
    CHECK_THAT(war.refusal("lose floris"), has("still has troops"));
    CHECK_THAT(war.refusal("lose knight of philippe-iii, troop of floris"),
               has("more than the 2 hits"));
    CHECK(War(war).play("lose knight of philippe-iii").at("battle/stage") == "stand-or-run");
    war.play("lose troop of philippe-iii, knight of philippe-iii\nfight on\nroll 6 1  1 1 1");
    CHECK(war.troopsOf("floris") == "no troops");
    war.play("fight on\nroll 6 1  1 1");
    CHECK(war.whereIs("floris") == "fallen");
    CHECK(war.whereIs("philippe-iii") == "anjou");
}

TEST_CASE("When one mercenary is hit the others leave") {
    War war = battleOf("guy in anjou; floris in anjou with 1 troop, 2 savoy mercenaries");
    war.play("roll 6  1 1 1 1\nlose mercenary of floris");
    CHECK(war.troopsOf("floris") == "1 troop");
}

TEST_CASE("A lost leader is killed on 2 or 4 and routed on 7 or more and otherwise captured") {
    const auto [face, fate] = GENERATE(table<std::string, std::string>({{"1", "dead"},
                                                                        {"2", "captive"},
                                                                        {"3", "dead"},
                                                                        {"4", "captive"},
                                                                        {"5", "captive"},
                                                                        {"6", "routed"}}));
    War war = battleOf("guy in anjou; floris in anjou");
    war.play("roll 6 1\nroll " + face);
    CHECK(war.whereIs("floris") == fate);
}

TEST_CASE("A leader killed in battle scores 1 or 2 for three stars and 1 more for a king") {
    const auto [leader, face, points] = GENERATE(table<std::string, std::string, int>(
        {{"floris", "1", 1}, {"philippe-v-of-france", "1", 2}, {"philippe-iii", "1", 3}}));
    War war = battleOf("guy in anjou; " + leader + " in anjou");
    war.play("roll 6 1\nroll " + face);
    CHECK(war.at("earned/0/side") == "english");
    CHECK(war.at("earned/0/points") == points);
}

TEST_CASE("Those who run are pursued once and go to one area in disgrace") {
    War war = battleOf(
        "english: poitou; gulik in berry; floris in anjou with 2 troops; wallace in anjou; "
        "jan-ii-of-holland in anjou; guy in anjou");
    war.play("roll 1  1 1 1");
    CHECK(war.at("to_act") == "french");
    war.play("run");
    CHECK_THAT(diceDue(war), has("1 die"));
    war.play("roll 5\nlose troop of floris");
    CHECK_THAT(war.refusal("retreat floris to poitou"), has("The English control Poitou"));
    CHECK_THAT(war.refusal("retreat floris to berry"), has("The English occupy Berry"));
    CHECK_THAT(war.refusal("retreat floris to normandy; wallace to limousin"),
               has("the same area"));
    CHECK_THAT(war.refusal("retreat floris to normandy"), has("can still go to Normandy"));
    war.play("retreat floris, wallace to normandy");
    CHECK(war.at("leaders/floris-v/disgraced") == true);
    CHECK(war.whereIs("jan-ii-of-holland") == "captive");
    // The disgraced do not roll for Normandy.
    CHECK_THAT(diceDue(war), has("Anjou, Berry."));
    CHECK_FALSE(war.play("roll 6 6").at("leaders/floris-v").contains("disgraced"));
}

TEST_CASE("After three rounds without a hit the aggressor can be made to retreat") {
    War war = battleOf("floris in anjou; guy in anjou");
    war.play("roll 1 1\nfight on\nroll 1 1");
    CHECK_THAT(war.refusal("repel"), has("three rounds"));
    war.play("fight on\nroll 1 1");
    CHECK_FALSE(war.accepts("stand\nrepel"));
    war.play("repel\nretreat guy to poitou");
    CHECK_FALSE(war.at("leaders/guy-de-dampierre").contains("disgraced"));
}

TEST_CASE("Fighting on for both sides does not pass over a retreat that can be forced") {
    War war = battleOf("guy in anjou; floris in anjou");
    war.play("roll 1 1\nfight on\nroll 1 1\nfight on\nroll 1 1\nfight on");
    CHECK(war.orders() == Ids{"stand", "run", "repel"});
}

TEST_CASE("A siege needs more than value and 3 and the difference in bravery") {
    War war = battleOf("french: anjou; philippe-iii in anjou with 2 troops; guy in anjou; balliol "
                       "in anjou; gulik in anjou");
    war.play("command guy");
    CHECK(war.orders() == Ids{"siege", "field"});
    // 1 + 3 + 1 - 2.
    war.play("siege");
    SECTION("and captures the defenders") {
        war.play("roll 4");
        CHECK(war.whereIs("philippe-iii") == "captive");
        CHECK(war.troopsOf("anjou") == "no troops");
        CHECK(war.at("kings/french") == "philippe-iii");
    }
    SECTION("or the attackers withdraw within border limits") {
        war.play("roll 3");
        CHECK_THAT(war.refusal("retreat guy, balliol, gulik to poitou"), has("takes 2 leaders"));
        war.play("retreat guy, balliol to poitou; gulik to berry");
        CHECK_FALSE(war.at("leaders/guy-de-dampierre").contains("disgraced"));
    }
}

TEST_CASE("Besiegers with no way out are captured") {
    War war = battleOf("french: wales, england; floris in wales; guy in wales with 2 troops");
    war.play("siege");
    CHECK(war.whereIs("guy") == "captive");
}

TEST_CASE("Gunners and fleets help a siege by 2 at most") {
    const auto [troops, number] =
        GENERATE(table<std::string, int>({{"1 troop", 3},
                                          {"1 gunner", 2},
                                          {"1 england fleet", 2},
                                          {"3 gunners", 1},
                                          {"2 gunners, 1 double england fleet", 1}}));
    War war =
        battleOf("french: normandy; philippe-iii in normandy; edward-i in normandy with " + troops);
    CHECK_THAT(war.play("siege\nroll 6").post("text"),
               has("need more than " + std::to_string(number) + " "));
}

TEST_CASE("A naval battle comes first and has three rounds with no running away") {
    War war = battleOf("french: picardy; philippe-iii in picardy with 4 troops, 1 picardy fleet; "
                       "edward-i in picardy with 3 troops, 1 longbow, 1 double england fleet");
    CHECK(war.at("battle/kind") == "naval");
    CHECK_THAT(war.refusal("embark 3 troops of edward-i"), has("room for 2"));
    war.play("embark longbow of edward-i\nembark philippe-iii");
    // 2 fleet SP, Edward and a longbow, and the bonus for those two. Then 1 fleet SP and Philippe.
    CHECK_THAT(diceDue(war), has("English 6, French 2."));
    for (int round = 0; round < 3; ++round) {
        CHECK(war.orders() == Ids{"roll"});
        war.play("roll 1 1 1 1 1 1  1 1");
    }
    CHECK(war.orders() == Ids{"siege", "field"});
}

TEST_CASE("The owner chooses whether the commander goes aboard") {
    War war = battleOf("philippe-iii in picardy with 1 picardy fleet; edward-i in picardy with 8 "
                       "troops, 1 england fleet");
    CHECK(war.orders() ==
          Ids{"roll", "embark nobody", "embark 1 troop of edward-i without the commander"});
    war.play("embark 1 troop of edward-i");
    // The fleet and the troop. Edward's bravery of 3 against 1 still counts, but not his longbow.
    CHECK(war.orders() == Ids{"roll"});
    war.play("roll 4 1  6 1");
    CHECK(war.whereIs("edward-i") == "picardy");
    CHECK(war.troopsOf("edward-i") == "7 troops and 1 England fleet");
    CHECK(war.whereIs("philippe-iii") == "fallen");

    War larger = battleOf("philippe-iii in picardy with 1 picardy fleet; edward-i in picardy with "
                          "1 troop, 1 double england fleet");
    CHECK(larger.play("embark 1 troop of edward-i without commander")
              .at("battle/aboard/english")
              .size() == 1);
}

TEST_CASE("Mercenaries whom a naval battle leaves leaderless do not count against control") {
    War war = battleOf("remove 2 mercenaries from ireland; robert-ii in normandy with 1 picardy "
                       "fleet; edward-i in normandy with 2 "
                       "ireland mercenaries, 1 england fleet");
    war.play("roll 1 1 1  6 6\nroll 5");
    CHECK(war.troopsOf("normandy") == "2 Ireland mercenaries");
    CHECK(War(war).play("roll 2").at("areas/normandy/control") == "french");
    CHECK(War(war).play("roll 3").at("areas/normandy/control").is_null());
}

TEST_CASE("A game of the first release keeps the control that it was played with") {
    const storage::Opened opened =
        storage::openCampaign(projectFile("tests/fixtures/format-1/leaderless-mercenaries.json"));
    const Json stored = Json::parse(opened.bytes.toStdString())["status"];
    CHECK(opened.notice.empty());
    CHECK(Table(opened.campaign).status() == stored);
    CHECK(Table(storage::parseFile(storage::campaignFile(opened.campaign), Seed{}).campaign)
              .status() == stored);
}

TEST_CASE("Of leaders of one rank the weaker is suggested as the loss") {
    War war = battleOf("floris in anjou; reinoud-i in anjou for french; philippe-iii in "
                       "anjou; guy in anjou");
    war.play("roll 6  1 1 1\nas suggested");
    CHECK(war.whereIs("reinoud-i") == "fallen");
    CHECK(war.whereIs("floris-v") == "anjou");
}

TEST_CASE("The word double may stand before or after a fleet's origin") {
    const std::string fleet =
        GENERATE("1 Picardy double fleet", "1 double Picardy fleet", "picardy DOUBLE fleet");
    War war(War::Phase::Impulses, "philippe-iii in picardy");
    war.play("ruling add " + fleet + " to philippe-iii because so");
    CHECK(war.troopsOf("philippe-iii") == "1 Picardy fleet of 2 SP");
}

TEST_CASE("At sea leaders are lost before fleets and a leaderless force fights on with bravery 0") {
    War war = battleOf("philippe-iii in picardy with 1 picardy fleet; edward-i in picardy with 3 "
                       "troops, 1 england fleet");
    war.play("roll 1 1 1  6 1");
    CHECK(war.whereIs("edward-i") == "fallen");
    // Philippe's bravery of 1 now beats 0, so his 5 would hit.
    war.play("roll 5  4 1");
    CHECK_THAT(war.log(), has("the French roll 4 1 for no hit, with 2 dice, hitting on 5 or more"));
    war.play("roll 1  1 1\nroll 6");
    CHECK(war.whereIs("edward-i") == "routed");
    CHECK(war.at("phase") == "control");
    CHECK(war.troopsOf("picardy") == "3 troops and 1 England fleet");
}

TEST_CASE("At sea a king or an admiral may command and otherwise rank decides") {
    const std::string enemy = "; edward-i in holland with 1 england fleet";
    CHECK(battleOf("philippe-iii in holland with 1 picardy fleet; robert-ii-of-artois in holland; "
                   "jan-ii-of-holland in holland with 1 holland fleet" +
                   enemy)
              .orders() == Ids{"command philippe-iii", "command robert-ii-of-artois"});
    CHECK(battleOf(
              "philippe-v-of-france in holland; jan-ii-of-holland in holland with 1 holland fleet" +
              enemy)
              .at("battle/commanders/french") == "jan-ii-of-holland");
}

TEST_CASE("An unled fleet brings on no naval battle") {
    CHECK(battleOf(
              "add 1 fleet to picardy; floris in picardy; edward-i in picardy with 1 england fleet")
              .at("battle/kind") == "field");
}

TEST_CASE("Independents fight with their SP as dice and their counters as bravery") {
    const auto [force, area, line] = GENERATE(table<std::string, std::string, std::string>(
        {{"welsh", "wales",
          "the Welsh roll 1 1 1 1 for no hit, with 4 dice, 2 of them for longbows, hitting on 5"},
         {"frisians", "holland", "the Frisians roll 1 1 1 1 for no hit, with 4 dice, hitting on 5"},
         {"west-frisians", "holland",
          "the West Frisians roll 1 1 for no hit, with 2 dice, hitting on 6."}}));
    War war = attackOn(force, "balliol in " + area);
    war.play(force == "west-frisians" ? "roll 1  1 1" : "roll 1  1 1 1 1");
    CHECK_THAT(war.log(), has(line));
}

TEST_CASE("Attacking independents takes an impulse and a leader in their area") {
    War war(War::Phase::Impulses, "guy in holland; floris in berry");
    CHECK_THAT(war.refusal("attack welsh"), has("need a leader in Wales"));
    CHECK(war.play("attack frisians").at("impulses/english/left") == 2);
}

TEST_CASE(
    "Independents withdraw unless the commander rolls his bravery and always after three rounds") {
    War war = attackOn("west-frisians", "guy in holland");
    war.play("roll 1  1 1");
    CHECK(war.orders() == Ids{"roll", "break off"});
    CHECK(War(war).play("roll 3").at("phase") == "control");
    war.play("roll 2\nroll 1  1 1\nroll 2\nroll 1  1 1");
    CHECK(war.at("phase") == "control");
    CHECK(war.whereIs("guy") == "holland");
}

TEST_CASE("Independents are fought before the enemy and their last SP gives 1 VP") {
    War war(War::Phase::Impulses, "floris in holland; guy in holland with 1 troop");
    war.play("attack west-frisians\npass all\npass all\nroll 5 5  1 1");
    CHECK(war.at("independents/west-frisians/strength") == 0);
    CHECK(war.at("independents/frisians/strength") == 4);
    CHECK(war.at("earned") ==
          Json::parse(
              R"([{"side": "english", "for": "The West Frisians eliminated", "points": 1}])"));
    CHECK(war.at("battle/kind") == "field");
}

TEST_CASE("Two independent forces are fought in the order of the attacks") {
    War war(War::Phase::Impulses, "guy in holland");
    CHECK(war.play("attack west-frisians\nattack frisians\npass").at("battle/independents") ==
          "west-frisians");
}

TEST_CASE("The Templars absorb two hits and give 1 VP to whoever eliminates them") {
    War war = battleOf("guy in anjou with 1 troop; molay in anjou for french with 1 templar");
    war.play("roll 6 6  1");
    CHECK(war.whereIs("molay") == "anjou");
    CHECK(war.at("earned/0/for") == "The Knights Templar eliminated");
    CHECK(war.at("earned/0/side") == "english");
}

TEST_CASE("The Templars alone are the suggested loss where they absorb both hits") {
    const War war("roll 6 1\npick Jan I\nruling leader Reinoud I in Champagne because x\nroll 5 4\n"
                  "ruling leader Molay in Normandy for french because x\n"
                  "ruling add 1 templar to Molay because x\nruling add 1 troop to Molay because x\n"
                  "standing french losses as suggested\nmove Edward I to Normandy\npass all\n"
                  "pass all\nroll 6 6 1 1 1 1");
    CHECK(war.troopsOf("molay") == "1 troop");
}

} // namespace thorns::test
