#include "rules/proxy/model/invariants.hpp"

#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/battle/combat.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

Objection faultOfTroops(const State& state, const Troops& troops, AreaId area) {
    for (const auto& [unit, count] : runsOf(troops)) {
        if (hasOrigin(unit.kind) != unit.origin.has_value() ||
            (unit.strength > 1 && unit.kind != Kind::Fleet) || spareCounters(state, unit) < 0) {
            return "The game has no counter left for " + unitText(*state.scenario, unit) + ".";
        }
        if (unit.kind == Kind::Fleet && !state.info(area).coastal) {
            return "A fleet cannot be in " + state.name(area) + ", which has no coast.";
        }
    }
    return std::nullopt;
}

Objection faultOfLeader(const State& state, LeaderId id) {
    const Leader& leader = state[id];
    if (!leader.side && leader.fate != Fate::Waiting && leader.fate != Fate::Dead) {
        return state.name(id) + " needs a side.";
    }
    if (leader.fate == Fate::Fallen && (!state.battle || state.battle->area != leader.at)) {
        return state.name(id) + " cannot have fallen where no battle is being fought.";
    }
    if (leader.fate != Fate::InPlay && leader.fate != Fate::Fallen && !leader.troops.empty()) {
        return state.name(id) + " is not on the board, and so can have no troops.";
    }
    for (const Unit& unit : leader.troops) {
        if (Objection objection = whyNeverLead(state, id, unit)) {
            return objection;
        }
    }
    Objection objection = whyTooMany(state, id, leader.troops);
    return objection ? objection : faultOfTroops(state, leader.troops, leader.at);
}

bool isSound(const State& state, const Battle& battle) {
    using enum Battle::Stage;
    const bool leaves = battle.stage == Pursuit || battle.stage == Retreat;
    const bool needsControl = battle.stage == SiegeOrField || battle.kind == Battle::Kind::Siege;
    const bool onLand = battle.kind == Battle::Kind::Field || battle.kind == Battle::Kind::Siege;
    const auto isThere = [&](Side side) {
        Pieces here = piecesIn(state, battle.area, side);
        std::erase_if(here,
                      [](const Piece& it) { return it.unit && it.unit->kind == Kind::Fleet; });
        const Pieces& aboard = battle.aboard[side];
        const std::optional<LeaderId> commander = battle.commander[side];
        return (!commander || state[*commander].side == side) &&
               std::ranges::all_of(aboard, [&](const Piece& piece) {
                   // A leader who is lost at sea has had every troop aboard lost first.
                   return battle.kind == Battle::Kind::Naval &&
                          std::ranges::count(aboard, piece) <= std::ranges::count(here, piece);
               });
    };
    return state.phase == Phase::Battles && std::ranges::all_of(sides, isThere) &&
           (battle.kind == Battle::Kind::Independents) == battle.independents.has_value() &&
           (battle.stage != PressOn || battle.independents) &&
           (battle.stage != Embark || battle.kind == Battle::Kind::Naval) &&
           (onLand || (!battle.leaving && !needsControl && battle.stage != StandOrRun)) &&
           (!leaves || battle.leaving == state.actor) &&
           (!battle.leaving || leaves || battle.stage == Losses || battle.stage == Fates) &&
           (!needsControl || state[battle.area].control);
}

} // namespace

Objection faultOf(const State& state) {
    for (const AreaId area : state.scenario->allAreas()) {
        if (state[area].control && state.info(area).isNeutral()) {
            return state.name(area) + " is neutral, and is never controlled.";
        }
        if (Objection fault = faultOfTroops(state, state[area].unassigned, area)) {
            return fault;
        }
    }
    for (const LeaderId leader : state.scenario->allLeaders()) {
        if (Objection fault = faultOfLeader(state, leader)) {
            return fault;
        }
    }
    for (const IndependentId id : state.scenario->allIndependents()) {
        if (state[id].strength > state.info(id).fullStrength()) {
            return "The " + state.name(id) + " have at most " +
                   std::to_string(state.info(id).fullStrength()) + " SP.";
        }
    }
    for (const Side side : sides) {
        if (const std::optional<LeaderId> king = state.king[side];
            king && (state[*king].side != side || state[*king].fate == Fate::Dead)) {
            return state.name(*king) + " cannot be the " + adjective(side) + " king.";
        }
    }
    if (state.battle && !isSound(state, *state.battle)) {
        return "The battle under way does not fit the position.";
    }
    return std::nullopt;
}

} // namespace thorns::proxy
