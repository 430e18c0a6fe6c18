#include "core/text/strings.hpp"
#include "rules/proxy/orders/names.hpp"
#include "rules/proxy/orders/standing_text.hpp"
#include "rules/proxy/play/standing.hpp"
#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/war.hpp"

namespace thorns::test {
namespace {

/// How often a game by mail would pass from one player to the other. A choice is made in its own
/// side's copy, and the dice after it are rolled in the other.
int changesOfHands(const Campaign& campaign) {
    int changes = 0;
    std::string hand = "english";
    bool hasChosen = true;
    const auto handOver = [&] {
        hand = hand == "english" ? "french" : "english";
        hasChosen = false;
        ++changes;
    };
    // Neither side has a commitment yet, so the first message brings no roll.
    handOver();
    hasChosen = true;
    for (std::size_t place = 0; place < campaign.cursor(); ++place) {
        const Step& step = campaign.steps()[place];
        const std::string awaited = proxy::ruleSet().mail->seatAwaited(campaign.gameAfter(place));
        if (step.automatic || step.isAside) {
            continue;
        }
        if (!awaited.empty() && awaited != hand) {
            handOver();
        }
        hasChosen = hasChosen || !awaited.empty();
        if (awaited.empty() && hasChosen) {
            handOver();
        }
    }
    return changes;
}

/// The example, with each roll that is also a choice taken as two steps.
Campaign exampleByMail() {
    const Campaign example = storage::exampleCampaign(proxy::ruleSet());
    Campaign game = storage::standardCampaign(proxy::ruleSet(), example.seed());
    for (const Step& step : example.steps()) {
        while (step.order == "roll" && !proxy::ruleSet().mail->awaitsDice(game.game())) {
            game.playAlone(step.order, Dice::withheld());
        }
        game.play(step.order);
    }
    return game;
}

/// The standing orders that make as many of a side's next choices as possible, just as the example
/// has them from this step on, and that leave the choice after those to the player.
std::string ordersForExample(const Campaign& example, std::size_t from, proxy::Side side) {
    const proxy::Scenario& scenario = *proxy::asProxy(example.game()).state().scenario;
    const auto answer = [&](const std::string& clauses, std::size_t step) {
        proxy::State state = proxy::asProxy(example.gameAfter(step)).state();
        state.standing[side] = standingOrderOf(scenario, side, clauses).orders;
        const std::optional<proxy::Order> order = standingAnswer(state);
        return order ? formatOrder(scenario, *order) : "";
    };
    std::vector<std::pair<std::size_t, std::string>> tried{{from, "none"}};
    for (std::size_t step = from; step < example.cursor(); ++step) {
        const std::string& wanted = example.steps()[step].order;
        if (example.steps()[step].seats !=
            std::vector<std::string>{proxy::sideWords[indexOf(side)]}) {
            continue;
        }
        std::vector<std::string> clauses{"no ransom",     "siege",         "field",
                                         "stand until 0", "command best",  "raise troops only",
                                         "press on",      "stand until 20"};
        for (const char* chore : proxy::choreWords) {
            clauses.push_back(std::string(chore) + " as suggested");
        }
        const std::string given = tried.back().second;
        const auto fits = std::ranges::find(clauses, wanted, [&](const std::string& it) {
            return answer(joined({given, it}, "; "), step);
        });
        if (!answer(given, step).empty() && answer(given, step) != wanted) {
            // An order that would answer this choice wrongly cannot have been given.
            while (!answer(tried.back().second, step).empty()) {
                tried.pop_back();
            }
            break;
        }
        if (fits == clauses.end()) {
            break;
        }
        tried.emplace_back(step,
                           answer(given, step) == wanted ? given : joined({given, *fits}, "; "));
    }
    return tried.back().second;
}

} // namespace

TEST_CASE("Standing orders name the commander and choose siege or field") {
    const std::string pieces =
        "french: anjou; floris in anjou; reinoud-i in anjou for french; gulik in anjou";
    War war(War::Phase::Battles, pieces);
    CHECK(War(war).play("standing french command best; field").at("battle/commanders/french") ==
          "floris-v");
    war.play("standing french command Edward I, Reinoud I\nstanding french siege");
    CHECK(war.at("battle/commanders/french") == "reinoud-i");
    CHECK(war.at("battle/kind") == "siege");
    CHECK(war.at("standing/french") == "command edward-i, reinoud-i; siege");
    CHECK_FALSE(war.play("standing french none").status().contains("standing"));
}

TEST_CASE("A side stands until it is down to so many SP and one Undo takes back its answers") {
    War war(War::Phase::Battles, "philippe-iii in anjou with 3 troops; guy in anjou");
    war.play(
        "standing french stand until 2 SP; losses as suggested\nstanding english stand until 0");
    // Guy has 1 die. Philippe has 4, and then 3.
    CHECK(war.play("roll 6  1 1 1 1").at("battle/stage") == "round");
    CHECK(war.play("roll 6  1 1 1").at("battle/leaving") == "french");
    war.campaign.undo();
    CHECK(war.troopsOf("philippe-iii") == "2 troops");
    CHECK(war.at("battle/stage") == "round");
}

TEST_CASE("A side with nowhere to run stands whatever its standing orders say") {
    War war(War::Phase::Battles,
            "english: england; philippe-iii in wales with 1 troop; guy in wales");
    CHECK(war.play("standing french stand until 9\nroll 1  1 1").at("to_act") == "english");
    CHECK(war.at("battle/leaving").is_null());
}

TEST_CASE("A side presses on against independents until it is down to so many SP") {
    War war(
        "roll 3 3\npick Jan I\nroll 6 1\nmove edward-i to wales\npass all\nattack welsh\npass all\n"
        "roll 1 1 1 1 1 1 1 1 1");
    REQUIRE(war.at("battle/stage") == "press-on");
    CHECK_THAT(War(war).play("standing english press on until 9 SP").post("text"),
               has("break off the attack"));
    CHECK(war.play("standing english press on").at("to_act").is_null());
    CHECK_THAT(war.refusal("break off"), has("not the time"));
    CHECK(war.play("roll 1").at("battle/stage") == "round");
}

TEST_CASE("A standing order that is not understood is refused with those that are") {
    War war;
    CHECK_THAT(war.refusal("standing english charge"),
               has("\"charge\" is no standing order") && has("stand until 3 SP"));
    CHECK_THAT(war.refusal("standing english stand until many"), has("is no standing order"));
    CHECK_THAT(war.refusal("standing english"), has("Write it as in"));
}

TEST_CASE("With standing orders the example changes hands at most 60 times by mail") {
    const Campaign example = exampleByMail();
    Campaign game = storage::standardCampaign(proxy::ruleSet(), example.seed());
    const auto played = [&game] {
        return static_cast<std::size_t>(std::ranges::count_if(
            game.steps(), [](const Step& it) { return !it.order.starts_with("standing"); }));
    };
    // A player revises the standing orders only with a move of their own, and so in the same
    // message.
    for (std::size_t next = 0; next < example.cursor(); next = played()) {
        const Step& step = example.steps()[next];
        const std::string standing =
            step.seats.empty() ? "" : "standing " + step.seats.front() + " ";
        if (!standing.empty()) {
            game.play(standing + "none");
        }
        game.play(step.order);
        if (!standing.empty()) {
            game.play(standing +
                      ordersForExample(example, played(), proxy::sideNamed(step.seats.front())));
        }
    }
    CHECK(game.game().status({})["leaders"] == example.game().status({})["leaders"]);
    CHECK(game.game().status({})["points"] == example.game().status({})["points"]);
    CHECK(changesOfHands(example) > 100);
    CHECK(changesOfHands(game) <= 60);
}

TEST_CASE("Games with every standing order come to their end") {
    for (unsigned seed = 0; seed < 6; ++seed) {
        Campaign game = storage::standardCampaign(proxy::ruleSet(), Seed{seed});
        game.play(
            "standing english command best; field; stand until 2; no ransom; all as suggested");
        game.play(
            "standing french command best; siege; stand until 4; no ransom; all as suggested");
        playAtRandom(game, seed);
        CHECK(game.cursor() < 1000);
        CHECK(storage::parseFile(storage::campaignFile(game), Seed{}).campaign.game().status({}) ==
              game.game().status({}));
    }
}

TEST_CASE("A game can be set to take only dice that were rolled elsewhere") {
    War war("option outside dice on");
    CHECK_THAT(war.refusal("roll"), has("only dice that were rolled elsewhere. Type in 2 dice"));
    CHECK(war.accepts(*war.orders().begin()));
    CHECK(war.accepts("option outside dice off\nroll"));
}

} // namespace thorns::test
