#include "rules/proxy/orders/names.hpp"
#include "rules/proxy/play/phases/score.hpp"
#include "support/catch.hpp"
#include "support/war.hpp"

#include <sstream>

namespace thorns::test {
namespace {

/// What a turn gives the English and the French.
std::pair<int, int> scoreWith(const std::string& pieces) {
    const Json points = War(War::Phase::Scoring, pieces).at("points");
    return {points["english"].get<int>(), points["french"].get<int>()};
}

std::function<void(proxy::State&)> inTurn(int turn, const std::vector<std::string>& waiting = {}) {
    return [=](proxy::State& state) {
        state.turn = turn;
        for (const std::string& name : waiting) {
            state[leaderNamed(*state.scenario, name)].fate = proxy::Fate::Waiting;
        }
    };
}

} // namespace

TEST_CASE("Prisoners are exchanged for equal stars at the choice of the side with the initiative") {
    War war(War::Phase::Exchanging, "leader guy captive; leader floris captive; leader wallace "
                                    "captive; leader jan-ii-of-holland captive");
    CHECK(war.at("to_act") == "english");
    CHECK_THAT(war.refusal("exchange guy, floris"), has("2 English against 1 French"));
    war.play("exchange guy, floris, wallace");
    CHECK(war.whereIs("wallace") == "routed");
    CHECK(war.whereIs("jan-ii-of-holland") == "captive");
    CHECK(War(War::Phase::Exchanging, "leader gulik captive; leader floris captive")
              .whereIs("floris") == "routed");
}

TEST_CASE("A ransom gives up areas worth the prisoner's rank") {
    War war(War::Phase::Ransoming, "english: wales, scotland; leader edward-i captive");
    CHECK_THAT(war.refusal("ransom edward-i with scotland"), has("worth 3. These are worth 2"));
    CHECK_FALSE(war.accepts("ransom edward-i with scotland, scotland"));
    war.play("ransom edward-i with scotland, wales");
    CHECK(war.whereIs("edward-i") == "routed");
    CHECK(war.at("areas/wales/control").is_null());
}

TEST_CASE("A leader dies on the turn less the turn of arrival and leaves the troops") {
    War war(War::Phase::Deaths,
            "edward-i in anjou with 2 troops; gulik in anjou; leader mahaut captive; leader "
            "wallace captive",
            inTurn(3));
    // Mahaut arrived in this turn, and does not roll.
    CHECK(War(war).play("roll 4 3 3").at("kings/english") == "edward-i");
    war.play("roll 3 3 2");
    CHECK(war.whereIs("edward-i") == "dead");
    CHECK(war.whereIs("wallace") == "dead");
    CHECK(war.at("kings/english").is_null());
    CHECK(war.troopsOf("anjou") == "2 troops");
    CHECK(war.at("earned").empty());
}

TEST_CASE("The four turns of arrivals are as published") {
    const std::vector<Ids> published{
        {"Willem van Gulik E1 3-3", "John Balliol E2 1-3", "Jan II of Holland F2 2-3",
         "William Wallace F1 5-1", "Otto IV of Burgundy N2 1-4", "Jan II of Brabant N2 1-3"},
        {"Robert III of Flanders E2 2-2", "Edward II of England E3 1-2",
         "Robert II of Artois F2 4-1", "Willem III of Holland F2 2-5", "Jacques de Molay N1 3-1",
         "Robert I of Scotland N2 2-6"},
        {"Arthur II of Brittany E2 1-5", "Jan III of Brabant E2 2-4", "Mahaut d'Artois F2 4-3",
         "Philippe V of France F3 1-6", "Eudes IV of Burgundy N2 2-5",
         "Robert III of Artois N1 3-1"},
        {"Nicolaas Zannekin E1 3-2", "Edward III of England E3 1-2", "Louis de Dampierre F1 1-4",
         "Philippe VI of France F3 1-5", "Reinoud II of Gelre N1 3-3",
         "David II of Scotland N2 1-2"},
        {}};
    War war("roll 3 3\npick Jan I");
    for (const Ids& arrivals : published) {
        const proxy::State before = war.position();
        while (war.at("turn") == before.turn && war.at("phase") != "over") {
            war.play(war.at("phase") == "impulse" ? "pass" : war.campaign.game().orders().front());
        }
        Ids arrived;
        for (const proxy::LeaderId id : before.scenario->allLeaders()) {
            if (const proxy::LeaderInfo& it = before.info(id);
                before[id].fate == proxy::Fate::Waiting &&
                war.position()[id].fate != proxy::Fate::Waiting) {
                std::ostringstream line;
                line << it.name << ' ' << (it.side ? adjective(*it.side).front() : 'N') << it.rank
                     << ' ' << it.bravery << '-' << it.battleRating;
                arrived.insert(line.str());
            }
        }
        CHECK(arrived == arrivals);
    }
    CHECK(war.at("phase") == "over");
}

TEST_CASE("The side without the initiative picks and places first") {
    War war(War::Phase::Picking,
            "english: anjou, scotland; french: berry; guy in scotland; leader floris routed",
            inTurn(1, {"otto", "jan-ii-of-brabant", "wallace"}));
    war.play("pick otto");
    CHECK(war.at("leaders/otto-iv-of-burgundy/side") == "french");
    CHECK(war.at("leaders/jan-ii-of-brabant/side") == "english");
    CHECK_THAT(war.refusal("place otto in anjou"), has("none of these"));
    war.play("place otto in burgundy; floris in berry; wallace in scotland");
    CHECK(war.troopsOf("otto") == "2 troops");
    CHECK(war.troopsOf("floris") == "no troops");
    CHECK(war.at("areas/scotland/aggressor") == "french");
    CHECK(war.accepts("place jan-ii-of-brabant in navarre"));
}

TEST_CASE("De Molay brings the Templars and no troops and only once") {
    War war(War::Phase::Picking, "", inTurn(2, {"molay"}));
    war.play("place molay in ile-de-france");
    CHECK(war.troopsOf("molay") == "the Knights Templar");
    War again(War::Phase::Placing, "leader molay routed for french",
              [](proxy::State& it) { it.templarsHaveCome = true; });
    again.play("place molay in ile-de-france");
    CHECK(again.troopsOf("molay") == "no troops");
}

TEST_CASE("A side with no king crowns a 3-star leader but a captive king stays king") {
    const std::string heirs = "philippe-v-of-france in berry; philippe-vi-of-france in berry; "
                              "floris in berry; edward-ii-of-england in wales; ";
    War war(War::Phase::Crowning, heirs + "edward-i in england; leader edward-i captive");
    CHECK_FALSE(war.accepts("crown floris"));
    war.play("crown philippe-vi-of-france");
    CHECK(war.at("kings") == Json{{"english", "edward-i"}, {"french", "philippe-vi-of-france"}});
}

TEST_CASE("Areas of value 1 and 2 and 3 score 1 and 1 and 2 and a prisoner 1 a star") {
    CHECK(scoreWith("english: anjou") == std::pair(1, 0));
    CHECK(scoreWith("french: normandy") == std::pair(0, 1));
    CHECK(scoreWith("french: burgundy; leader philippe-v-of-france captive") == std::pair(3, 2));
    CHECK(scoreWith("english: ile-de-france; french: england") == std::pair(3, 3));
}

TEST_CASE("Holland scores 0 and 1 and 2 VP as the Frisians are eliminated") {
    CHECK(scoreWith("french: holland; independents frisians 1").second == 0);
    CHECK(scoreWith("french: holland; independents frisians 0").second == 1);
    CHECK(scoreWith("french: holland; independents west-frisians 0").second == 1);
    CHECK(scoreWith("french: holland; independents frisians 0; independents west-frisians 0")
              .second == 2);
}

TEST_CASE("Flanders scores 2 and 3 with Holland and 4 with Luxembourg too") {
    // Holland itself gives nothing here, and Luxembourg 1.
    CHECK(scoreWith("english: flanders; french: holland").first == 2);
    CHECK(scoreWith("english: flanders, luxembourg").first == 2 + 1);
    CHECK(scoreWith("english: flanders, holland").first == 3);
    CHECK(scoreWith("french: flanders, holland, luxembourg").second == 4 + 1);
}

TEST_CASE("England scores 3 with Scotland for the English and 1 more for their king") {
    CHECK(scoreWith("english: england").first == 2);
    CHECK(scoreWith("english: england, scotland").first == 3 + 1);
    CHECK(scoreWith("english: england; edward-i in england").first == 2 + 1);
    CHECK(scoreWith("french: england, scotland; edward-i in england") == std::pair(1, 2 + 1 + 1));
    CHECK(scoreWith("french: ile-de-france; philippe-iii in ile-de-france").second == 2);
}

TEST_CASE("Wales scores 1 VP while the Welsh remain and then 2") {
    CHECK(scoreWith("english: wales; independents welsh 1").first == 1);
    CHECK(scoreWith("english: wales; independents welsh 0").first == 2);
}

TEST_CASE("A lead of 30 wins at the end of a turn and any lead after the last") {
    CHECK(War(War::Phase::Scoring, "score french +28; french: anjou").at("winner").is_null());
    CHECK(War(War::Phase::Scoring, "score french +29; french: anjou").at("winner") == "french");
    CHECK(War(War::Phase::Scoring, "english: anjou", inTurn(5)).at("winner") == "english");
    const War drawn(War::Phase::Scoring, "english: anjou; french: berry", inTurn(5));
    CHECK(drawn.at("winner") == "draw");
    CHECK(drawn.at("phase") == "over");
    CHECK(drawn.orders().empty());
}

} // namespace thorns::test
