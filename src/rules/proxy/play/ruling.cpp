#include "rules/proxy/play/ruling.hpp"

#include "core/refusal.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/invariants.hpp"
#include "rules/proxy/model/troops.hpp"
#include "rules/proxy/play/phases/deployment.hpp"
#include "rules/proxy/play/phases/leaders.hpp"
#include "rules/proxy/play/phases/movement.hpp"
#include "rules/proxy/play/phases/score.hpp"

namespace thorns::proxy {
namespace {

// Each makes its change, and says what it was.

std::string adjust(State& state, const RulingOrder::Control& change) {
    state[change.area].control = change.side;
    return (change.side ? "The " + adjective(*change.side) + " control " : "Nobody controls ") +
           state.name(change.area) + ".";
}

std::string adjust(State& state, const RulingOrder::LeaderFate& change) {
    Leader& leader = state[change.leader];
    const std::string name = state.name(change.leader);
    if (!leader.side && !change.side && change.fate != Fate::Dead) {
        throw Refusal(name + " has no side yet. Say whether for the English or for the French.");
    }
    if (change.side && state.king[enemyOf(*change.side)] == change.leader) {
        throw Refusal(name + " is a king, and cannot change sides.");
    }
    leader.side = change.side ? change.side : leader.side;
    const std::string whose = change.side ? ", for the " + adjective(*change.side) + "." : ".";
    if (change.area) {
        arrive(state, change.leader, *change.area);
        return name + " is in " + state.name(*change.area) + whose;
    }
    takeOffBoard(state, change.leader, change.fate);
    return name +
           (change.fate == Fate::Dead
                ? " is dead"
                : (change.fate == Fate::Routed ? " is routed" : " is a prisoner")) +
           whose;
}

/// The area itself if it has such counters to spare, or else the first that has.
Unit withOrigin(const State& state, Unit unit, AreaId near) {
    if (unit.origin || !hasOrigin(unit.kind)) {
        return unit;
    }
    Areas areas = state.scenario->allAreas();
    areas.insert(areas.begin(), near);
    for (const AreaId area : areas) {
        if (spareCounters(state, {unit.kind, area}) > 0) {
            return {unit.kind, area, unit.strength};
        }
    }
    throw Refusal("There is no counter left for " + unitText(*state.scenario, unit) + ".");
}

std::string adjust(State& state, const RulingOrder::TroopChange& change) {
    const auto* leader = std::get_if<LeaderId>(&change.holder);
    const AreaId area = leader != nullptr ? state[*leader].at : std::get<AreaId>(change.holder);
    Troops& troops = troopsOf(state, change.holder);
    Troops changed;
    for (const Unit& wanted : change.units) {
        if (change.adds) {
            addUnit(troops, changed.emplace_back(withOrigin(state, wanted, area)));
            state.templarsHaveCome = state.templarsHaveCome || wanted.kind == Kind::Templar;
        } else if (const std::optional<Unit> unit = findUnit(troops, wanted)) {
            removeUnit(troops, changed.emplace_back(*unit));
        } else {
            throw Refusal(nameOf(state, change.holder) +
                          " has too few troops for that, and lacks " +
                          unitText(*state.scenario, wanted) + ".");
        }
    }
    return nameOf(state, change.holder) + (change.adds ? " gains " : " loses ") +
           troopsText(*state.scenario, changed) + ".";
}

std::string adjust(State& state, const RulingOrder::Strength& change) {
    state[change.independents].strength = change.strength;
    return "The " + state.name(change.independents) + " have " + std::to_string(change.strength) +
           " SP.";
}

std::string adjust(State& state, const RulingOrder::Score& change) {
    // On one track, a loss for one side is a gain for the other.
    state.points[change.change > 0 ? change.side : enemyOf(change.side)] += std::abs(change.change);
    return withSign(change.change) + " VP for the " + adjective(change.side) + ". " +
           leadText(state);
}

} // namespace

void rule(State& state, const RulingOrder& order, Log& log) {
    if (state.phase == Phase::Over) {
        throw Refusal("The game is over. Undo its last step to make a ruling.");
    }
    if (state.battle && !std::holds_alternative<RulingOrder::Score>(order.change)) {
        throw Refusal("In the middle of a battle, a ruling can change only the score. Finish the "
                      "battle first, or undo it.");
    }
    const std::string change =
        std::visit([&](const auto& it) { return adjust(state, it); }, order.change);
    clearIdleMarkers(state);
    refuseIfAny(faultOf(state));
    log.addHeadline(change + " Reason: " + order.reason);
}

} // namespace thorns::proxy
