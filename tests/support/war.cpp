#include "support/war.hpp"

#include "core/text/strings.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/orders/names.hpp"
#include "rules/proxy/play/phases/deployment.hpp"
#include "rules/proxy/play/phases/leaders.hpp"
#include "rules/proxy/play/ruling.hpp"
#include "rules/proxy/record/codec.hpp"
#include "support/files.hpp"

namespace thorns::test {
namespace {

void decree(proxy::State& state, const std::string& change) {
    proxy::Log unread;
    rule(state,
         std::get<proxy::RulingOrder>(
             parseOrder(*state.scenario, "ruling " + change + " because so")),
         unread);
}

void setOut(proxy::State& state, const std::string& piece) {
    if (const std::size_t colon = piece.find(':'); colon != std::string::npos) {
        for (const std::string_view area : split(std::string_view(piece).substr(colon + 1), ',')) {
            decree(state, "control " + std::string(area) + " " + piece.substr(0, colon));
        }
    } else if (piece.find(" in ") != std::string::npos) {
        const std::size_t with = piece.find(" with ");
        const std::string leader(firstWord(piece).word);
        decree(state, "leader " + piece.substr(0, with));
        if (const proxy::LeaderId id = leaderNamed(*state.scenario, leader); state.info(id).king) {
            state.king[state[id].side.value()] = id;
        }
        if (with != std::string::npos) {
            if (piece.find("savoy mercenar") != std::string::npos) {
                decree(state, "remove 2 mercenaries from savoy");
            }
            decree(state, "add" + piece.substr(with + 5) + " to " + leader);
        }
    } else if (!piece.empty()) {
        decree(state, piece);
    }
}

Campaign warAt(proxy::Phase phase, const std::string& pieces,
               const std::function<void(proxy::State&)>& adjust) {
    using namespace proxy;
    const Json scenario = warScenario();
    proxy::State state = openingState(
        std::make_shared<const proxy::Scenario>(proxy::readScenario(JsonReader(scenario))));
    for (Leader& leader : state.leaders) {
        leader = {Fate::Dead, leader.side};
    }
    for (Area& area : state.areas) {
        area.control.reset();
    }
    state.king = {};
    for (const std::string_view piece : split(pieces, ';')) {
        setOut(state, std::string(piece));
    }
    state.enter(phase);
    if (phase == Phase::Impulses) {
        state.impulses = state.impulsesInAll = {{3, 3}};
    }
    if (phase == Phase::Impulses || phase == Phase::Battles) {
        state.actor = Side::English;
    }
    if (adjust) {
        adjust(state);
    }
    const Json snapshot = proxy::statusJson(state);
    return {proxy::ruleSet(), JsonReader(scenario), JsonReader(snapshot), Seed{1}, "Test"};
}

} // namespace

Json warScenario() {
    static const Json scenario = Json::parse(contentsOf(projectFile("data/war-by-proxy.json")));
    return scenario;
}

War::War(const std::string& script, const Json& scenario)
    : Table(Campaign(proxy::ruleSet(), JsonReader(scenario), std::nullopt, Seed{1}, "Test")) {
    play(script);
}

War::War(Phase phase, const std::string& pieces, const std::function<void(proxy::State&)>& adjust)
    : Table(warAt(phase, pieces, adjust)) {}

std::string War::whereIs(const std::string& leader) const {
    const proxy::State& now = position();
    const Json json = at("leaders/" + now.info(leaderNamed(*now.scenario, leader)).id);
    return json.at(json.at("state") == "in-play" ? "area" : "state").get<std::string>();
}

std::string War::troopsOf(const std::string& holder) const {
    proxy::State now = position();
    return troopsText(*now.scenario, proxy::troopsOf(now, holderNamed(*now.scenario, holder)));
}

std::string War::answerTo(const std::string& orders) const {
    return refusalOf([&] { Table(campaign).play(orders); });
}

std::function<void(proxy::State&)> toAct(proxy::Side side) {
    return [side](proxy::State& state) { state.actor = side; };
}

} // namespace thorns::test
