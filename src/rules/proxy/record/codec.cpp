#include "rules/proxy/record/codec.hpp"

#include "core/json/scenario_reading.hpp"
#include "rules/proxy/model/invariants.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/orders/standing_text.hpp"
#include "rules/proxy/play/phases/movement.hpp"
#include "rules/proxy/play/phases/score.hpp"
#include "rules/proxy/play/sequence.hpp"

#include <nlohmann/json.hpp>

namespace thorns::proxy {
namespace {

constexpr int mostPoints = 10'000'000;
constexpr std::size_t mostUnits = 2000;

Json sideJson(std::optional<Side> side) {
    return side ? Json(wordFor(*side, sideWords)) : Json();
}

template <class Id>
Json idJson(const State& state, std::optional<Id> id) {
    return id ? Json(state.info(*id).id) : Json();
}

template <class Make>
Json perSide(Make make) {
    return {{sideWords[0], make(Side::English)}, {sideWords[1], make(Side::French)}};
}

Json unitJson(const State& state, const Unit& unit) {
    Json json{{"kind", wordFor(unit.kind, kindWords)}};
    if (unit.origin) {
        json["origin"] = state.info(*unit.origin).id;
    }
    if (unit.kind == Kind::Fleet) {
        json["strength"] = unit.strength;
    }
    return json;
}

Json troopsJson(const State& state, const Troops& troops) {
    Json list = Json::array();
    for (const auto& [unit, count] : runsOf(troops)) {
        list.emplace_back(unitJson(state, unit))["count"] = count;
    }
    return list;
}

Json battleJson(const State& state, const Battle& battle) {
    const auto aboard = [&](Side side) {
        Json list = Json::array();
        for (const Piece& piece : battle.aboard[side]) {
            list.push_back({{"leader", state.info(piece.leader).id},
                            {"unit", piece.unit ? unitJson(state, *piece.unit) : Json()}});
        }
        return list;
    };
    Json json{
        {"area", state.info(battle.area).id},
        {"kind", wordFor(battle.kind, battleWords)},
        {"stage", wordFor(battle.stage, stageWords)},
        {"aggressor", sideJson(battle.aggressor)},
        {"independents", idJson(state, battle.independents)},
        {"commanders", perSide([&](Side side) { return idJson(state, battle.commander[side]); })},
        {"aboard", perSide(aboard)},
        {"rounds", battle.rounds},
        {"rounds_without_hit", battle.roundsWithoutHit},
        {"hits", perSide([&](Side side) { return battle.hits[side]; })},
        {"leaving", sideJson(battle.leaving)},
        {"running", battle.running}};
    if (battle.pressesOn) {
        json["presses_on"] = true;
    }
    for (const Side side : sides) {
        if (battle.crewIsOpen[side]) {
            json["crew_open"].push_back(sideJson(side));
        }
    }
    return json;
}

/// An area with nothing to say is left out.
Json areasJson(const State& state) {
    Json areas = Json::object();
    for (const AreaId id : state.scenario->allAreas()) {
        const Area& area = state[id];
        Json& json = areas[state.info(id).id] = {{"control", sideJson(area.control)}};
        if (area.aggressor) {
            json["aggressor"] = sideJson(area.aggressor);
        }
        if (!area.unassigned.empty()) {
            json["unassigned"] = troopsJson(state, area.unassigned);
        }
        if (area.leaderless > 0) {
            json["leaderless"] = area.leaderless;
        }
    }
    return areas;
}

Json leadersJson(const State& state) {
    Json leaders = Json::object();
    for (const LeaderId id : state.scenario->allLeaders()) {
        const Leader& leader = state[id];
        Json& json = leaders[state.info(id).id] = {{"state", wordFor(leader.fate, fateWords)},
                                                   {"side", sideJson(leader.side)}};
        if (leader.fate == Fate::InPlay || leader.fate == Fate::Fallen) {
            json["area"] = state.info(leader.at).id;
            json["troops"] = troopsJson(state, leader.troops);
        }
        if (leader.disgraced) {
            json["disgraced"] = true;
        }
    }
    return leaders;
}

Unit readUnit(const Scenario& scenario, const JsonReader& json) {
    const auto origin = json.find("origin");
    const auto strength = json.find("strength");
    return {readWord<Kind>(json["kind"], kindWords),
            origin ? std::optional(readAreaId(scenario, *origin)) : std::nullopt,
            strength ? strength->integer(1, 2) : 1};
}

Troops readTroops(const Scenario& scenario, const JsonReader& json, std::string_view key) {
    Troops troops;
    for (const JsonReader& entry : json.itemsOf(key, mostUnits)) {
        const auto count = static_cast<std::size_t>(
            entry["count"].integer(0, static_cast<int>(mostUnits - troops.size())));
        troops.insert(troops.end(), count, readUnit(scenario, entry));
    }
    std::ranges::sort(troops);
    return troops;
}

std::optional<LeaderId> readLeaderIfAny(const Scenario& scenario, const JsonReader& json,
                                        std::string_view key) {
    const auto id = json.find(key);
    return id ? std::optional(readLeaderId(scenario, *id)) : std::nullopt;
}

Battle readBattle(const Scenario& scenario, const JsonReader& json) {
    constexpr int most = 100'000;
    Battle battle{readAreaId(scenario, json["area"]),
                  readWord<Battle::Kind>(json["kind"], battleWords),
                  readWord<Side>(json["aggressor"], sideWords)};
    if (const auto independents = json.find("independents")) {
        battle.independents = readIndependentId(scenario, *independents);
    }
    battle.stage = readWord<Battle::Stage>(json["stage"], stageWords);
    for (const Side side : sides) {
        const std::string key = wordFor(side, sideWords);
        battle.commander[side] = readLeaderIfAny(scenario, json["commanders"], key);
        battle.hits[side] = json["hits"][key].integer(0, most);
        for (const JsonReader& entry : json["aboard"].itemsOf(key, mostUnits)) {
            const auto unit = entry.find("unit");
            battle.aboard[side].push_back(
                {readLeaderId(scenario, entry["leader"]),
                 unit ? std::optional(readUnit(scenario, *unit)) : std::nullopt});
        }
    }
    battle.rounds = json["rounds"].integer(0, most);
    battle.roundsWithoutHit = json["rounds_without_hit"].integer(0, most);
    battle.leaving = readSide(json, "leaving");
    battle.running = readFlag(json, "running");
    battle.pressesOn = readFlag(json, "presses_on") && battle.stage == Battle::Stage::PressOn;
    for (const JsonReader& side : json.itemsOf("crew_open", sides.size())) {
        battle.crewIsOpen[readWord<Side>(side, sideWords)] = battle.kind == Battle::Kind::Naval;
    }
    return battle;
}

void readPieces(State& state, const JsonReader& json) {
    const Scenario& scenario = *state.scenario;
    for (const AreaInfo& info : scenario.areas) {
        const JsonReader area = json["areas"][info.id];
        state.areas.push_back({readSide(area, "control"), readSide(area, "aggressor"),
                               readTroops(scenario, area, "unassigned"),
                               readAmount(area, "leaderless", mostPoints)});
    }
    for (const LeaderInfo& info : scenario.leaders) {
        const JsonReader leader = json["leaders"][info.id];
        const auto fate = readWord<Fate>(leader["state"], fateWords);
        const bool onBoard = fate == Fate::InPlay || fate == Fate::Fallen;
        state.leaders.push_back({fate, readSide(leader, "side"),
                                 onBoard ? readAreaId(scenario, leader["area"]) : AreaId{},
                                 readTroops(scenario, leader, "troops"),
                                 readFlag(leader, "disgraced")});
    }
    for (const IndependentInfo& info : scenario.independents) {
        const JsonReader force = json["independents"][info.id];
        state.independents.push_back(
            {force["strength"].integer(0, info.fullStrength()), readSide(force, "attacker"),
             force.find("declared") ? force["declared"].integer(0, mostPoints) : 0});
    }
}

} // namespace

Json statusJson(const State& state) {
    const bool over = state.phase == Phase::Over;
    Json independents = Json::object();
    for (const IndependentId id : state.scenario->allIndependents()) {
        independents[state.info(id).id] = {{"strength", state[id].strength},
                                           {"attacker", sideJson(state[id].attacker)}};
        if (state[id].attacker) {
            independents[state.info(id).id]["declared"] = state[id].declared;
        }
    }
    Json earned = Json::array();
    for (const ScoreItem& item : state.earned) {
        earned.push_back(
            {{"side", sideJson(item.side)}, {"for", item.cause}, {"points", item.points}});
    }
    Json status{{"turn", state.turn},
                {"phase", wordFor(state.phase, phaseWords)},
                {"to_act", sideJson(sideToAct(state))},
                {"winner", over && !sideAhead(state)
                               ? Json("draw")
                               : sideJson(over ? sideAhead(state) : std::nullopt)},
                {"players", perSide([&](Side side) {
                     return state.players[side].empty() ? Json() : Json(state.players[side]);
                 })},
                {"points", perSide([&](Side side) { return state.points[side]; })},
                {"lead", leadOf(state, Side::English)},
                {"earned", std::move(earned)},
                {"initiative", sideJson(state.initiative)},
                {"impulses", perSide([&](Side side) {
                     return Json{{"left", state.impulses[side]}, {"of", state.impulsesInAll[side]}};
                 })},
                {"kings", perSide([&](Side side) { return idJson(state, state.king[side]); })},
                {"battle", state.battle ? battleJson(state, *state.battle) : Json()},
                {"areas", areasJson(state)},
                {"leaders", leadersJson(state)},
                {"independents", std::move(independents)},
                {"templars_have_come", state.templarsHaveCome}};
    for (const Side side : sides) {
        if (state.standing[side] != StandingOrders{}) {
            status["standing"][wordFor(side, sideWords)] =
                standingText(*state.scenario, state.standing[side]);
        }
    }
    if (state.outsideDiceOnly) {
        status["outside_dice"] = true;
    }
    return status;
}

State readState(std::shared_ptr<const Scenario> scenario, const JsonReader& json) {
    State state{std::move(scenario)};
    state.turn = json["turn"].integer(1, state.scenario->turns);
    state.phase = readWord<Phase>(json["phase"], phaseWords);
    state.initiative = readWord<Side>(json["initiative"], sideWords);
    for (const Side side : sides) {
        const std::string key = wordFor(side, sideWords);
        if (const auto player = json["players"].find(key)) {
            state.players[side] = player->line(limits::playerName);
        }
        state.points[side] = json["points"][key].integer(0, mostPoints);
        state.impulsesInAll[side] = json["impulses"][key]["of"].integer(0, 2 * dieSides);
        state.impulses[side] = json["impulses"][key]["left"].integer(0, state.impulsesInAll[side]);
        state.king[side] = readLeaderIfAny(*state.scenario, json["kings"], key);
        const auto standing = json.find("standing");
        if (const auto orders = standing ? standing->find(key) : std::nullopt) {
            const std::string text = orders->text();
            state.standing[side] = orders->attempt(
                [&] { return standingOrderOf(*state.scenario, side, text).orders; });
        }
    }
    state.outsideDiceOnly = readFlag(json, "outside_dice");
    for (const JsonReader& item : json.itemsOf("earned", mostUnits)) {
        state.earned.push_back({readWord<Side>(item["side"], sideWords),
                                item["for"].line(longestScenarioSentence),
                                item["points"].integer(0, mostCounters)});
    }
    readPieces(state, json);
    state.templarsHaveCome = readFlag(json, "templars_have_come");
    if (const auto battle = json.find("battle")) {
        state.battle = readBattle(*state.scenario, *battle);
    }
    const std::optional<Side> leaving = state.battle ? state.battle->leaving : std::nullopt;
    state.actor = readSide(json, "to_act").value_or(leaving.value_or(enemyOf(state.initiative)));
    if (state.phase == Phase::TurnEnd && isDecided(state)) {
        state.phase = Phase::Over;
    }
    if (const Objection fault = faultOf(state)) {
        json.refuse(*fault);
    }
    // A battle's own markers stay until it ends.
    if (!state.battle) {
        clearIdleMarkers(state);
    }
    return state;
}

} // namespace thorns::proxy
