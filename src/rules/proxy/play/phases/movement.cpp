#include "rules/proxy/play/phases/movement.hpp"

#include "core/json/scenario_reading.hpp"
#include "core/refusal.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/proxy/model/troops.hpp"

#include <algorithm>

namespace thorns::proxy {
namespace {

constexpr int clearLimit = 2;
constexpr int seaLimit = 2;

int leaderCount(const State& state, AreaId area, Side side) {
    return static_cast<int>(state.leadersIn(area, side).size());
}

Crossing seaCrossing(const State& state, Side side, const Border& border) {
    int total = 0;
    std::vector<std::string> terms;
    const auto count = [&](int amount, const std::string& cause) {
        total += amount;
        if (amount != 0) {
            terms.push_back(withSign(amount) + " for " + cause);
        }
    };
    for (const Side party : {side, enemyOf(side)}) {
        const int sign = party == side ? 1 : -1;
        const bool controls =
            state[border.from].control == party || state[border.to].control == party;
        count(controls ? sign : 0, adjective(party) + " control");
        count(sign * (commandedStrength(state, border.from, party, Kind::Fleet) +
                      commandedStrength(state, border.to, party, Kind::Fleet)),
              adjective(party) + " fleets");
    }
    const int limit = std::clamp(total, 0, seaLimit);
    return {limit,
            "the sea takes " + (limit == 0 ? "no leader" : counted(limit, "leader")) + " (" +
                (terms.empty() ? "no control and no fleet at either end" : joined(terms, ", ")) +
                (total > seaLimit ? ", and never more than 2)" : ")")};
}

void spendImpulse(State& state) {
    --state.impulses[state.actor];
    state.actor = enemyOf(state.actor);
}

/// One of two like fleets of 1 SP, or a fleet of 2 SP whose second counter is free.
std::optional<Unit> fleetToRegroup(const State& state, LeaderId leader, bool combining) {
    const Troops& troops = state[leader].troops;
    const auto found = std::ranges::find_if(troops, [&](const Unit& unit) {
        return unit.kind == Kind::Fleet &&
               (combining ? unit.strength == 1 && std::ranges::count(troops, unit) > 1
                          : unit.strength == 2 && spareCounters(state, unit) > 0);
    });
    return found == troops.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Crossing crossingOf(const State& state, Side side, const Border& border) {
    if (border.kind == Border::Kind::Sea) {
        return seaCrossing(state, side, border);
    }
    constexpr std::array limits{clearLimit, 3, 1};
    const int limit = limits[indexOf(border.kind)];
    return {limit, "the " + wordFor(border.kind, borderWords) + " border takes " +
                       counted(limit, "leader") + " at a time"};
}

Objection whyNotCross(const State& state, const March& march) {
    const Leader& first = state[march.leaders.front()];
    const Border* border = state.scenario->borderBetween(first.at, march.to);
    if (border == nullptr) {
        return first.at == march.to
                   ? state.name(march.leaders.front()) + " is in " + state.name(march.to) +
                         " already."
                   : state.name(march.to) + " is not a neighbour of " + state.name(first.at) + ".";
    }
    const Crossing crossing = crossingOf(state, first.side.value(), *border);
    const auto strangers = std::ranges::count_if(
        march.leaders, [&](LeaderId leader) { return state.info(leader).home != border->landFor; });
    if (strangers <= crossing.limit &&
        std::ssize(march.leaders) <= std::max(crossing.limit, clearLimit)) {
        return std::nullopt;
    }
    return "From " + state.name(first.at) + " to " + state.name(march.to) + ", " + crossing.why +
           "." +
           (border->landFor ? " Leaders from " + state.name(*border->landFor) +
                                  " cross as if by land, 2 at a time."
                            : "");
}

Objection whyNotLeave(const State& state, const Leaders& leaders) {
    if (leaders.empty() || hasRepeats(leaders)) {
        return "Name each leader who moves, once.";
    }
    const AreaId from = state[leaders.front()].at;
    for (const LeaderId leader : leaders) {
        if (state[leader].fate != Fate::InPlay) {
            return state.name(leader) + " is not on the board.";
        }
        if (state[leader].side != state.actor) {
            return state.name(leader) + " fights for the " + adjective(enemyOf(state.actor)) +
                   ", and it is the " + adjective(state.actor) + " impulse.";
        }
        if (state[leader].at != from) {
            return "Leaders who move together must start in the same area.";
        }
    }
    const Side enemy = enemyOf(state.actor);
    const int enemies = leaderCount(state, from, enemy);
    const bool marker = state[from].control == enemy;
    const int own = leaderCount(state, from, state.actor);
    const int surplus = own - enemies - (marker ? 1 : 0);
    if (std::ssize(leaders) <= surplus) {
        return std::nullopt;
    }
    std::vector<std::string> pins;
    if (enemies > 0) {
        pins.push_back(counted(enemies, adjective(enemy) + " leader"));
    }
    if (marker) {
        pins.push_back("the " + adjective(enemy) + " control marker");
    }
    return "Pinned in " + state.name(from) + ": against " + inWords(pins) + ", " +
           (surplus > 0 ? "only " + std::to_string(surplus) + " of " + std::to_string(own)
                        : "no leader") +
           " may leave.";
}

Objection whyNotMove(const State& state, const March& march) {
    Objection objection = whyNotLeave(state, march.leaders);
    return objection ? objection : whyNotCross(state, march);
}

Objection whyNotRemoveControl(const State& state, AreaId area) {
    const Side enemy = enemyOf(state.actor);
    if (state[area].control != enemy) {
        return "The " + adjective(enemy) + " do not control " + state.name(area) + ".";
    }
    const Leaders own = state.leadersIn(area, state.actor);
    const int needed = leaderCount(state, area, enemy) + 2;
    if (std::ssize(own) >= needed || std::ranges::any_of(own, [&](LeaderId leader) {
            return state.info(leader).frees == area;
        })) {
        return std::nullopt;
    }
    return "Removing control of " + state.name(area) + " takes " + std::to_string(needed) +
           " leaders there: more than the enemy's leaders and marker together. The " +
           adjective(state.actor) + " have " + std::to_string(own.size()) + ".";
}

Objection whyNotAttack(const State& state, IndependentId independents) {
    const IndependentInfo& info = state.info(independents);
    if (state[independents].strength == 0) {
        return "The " + info.name + " have been eliminated.";
    }
    if (const std::optional<Side> attacker = state[independents].attacker) {
        return "The " + adjective(*attacker) + " already attack the " + info.name +
               " in this turn.";
    }
    if (state.leadersIn(info.area, state.actor).empty()) {
        return "To attack the " + info.name + ", the " + adjective(state.actor) +
               " need a leader in " + state.name(info.area) + ".";
    }
    return std::nullopt;
}

Objection whyNotRegroupFleets(const State& state, LeaderId leader, bool combining) {
    if (fleetToRegroup(state, leader, combining)) {
        return std::nullopt;
    }
    return state.name(leader) + (combining
                                     ? " does not command two 1 SP fleets from one area."
                                     : " commands no 2 SP fleet whose second counter is free.");
}

void arrive(State& state, LeaderId leader, AreaId area) {
    if (!state.info(area).coastal) {
        leaveBehind(state, leader, true);
    }
    state[leader].fate = Fate::InPlay;
    state[leader].at = area;
    if (state.isContested(area) && !state[area].aggressor) {
        state[area].aggressor = state[leader].side;
    }
}

std::string aggressorRemark(const State& state, AreaId area, bool wasContested) {
    return !wasContested && state.isContested(area)
               ? " The " + adjective(state.actor) + " are the aggressor there."
               : "";
}

void clearIdleMarkers(State& state) {
    for (const AreaId area : state.scenario->allAreas()) {
        if (state[area].aggressor && !state.isContested(area)) {
            state[area].aggressor.reset();
        }
    }
    for (const IndependentId id : state.scenario->allIndependents()) {
        std::optional<Side>& attacker = state[id].attacker;
        if (attacker &&
            (state[id].strength == 0 || state.leadersIn(state.info(id).area, *attacker).empty())) {
            attacker.reset();
        }
    }
}

std::string marchOff(State& state, const MoveOrder& order) {
    const March& march = order.march;
    const AreaId from = state[march.leaders.front()].at;
    const int before = strengthOf(state[from].unassigned);
    for (const Piece& piece : order.fleetsLeft) {
        Troops& troops = state[piece.leader].troops;
        const std::optional<Unit> fleet = piece.unit ? findUnit(troops, *piece.unit) : std::nullopt;
        if (!fleet || fleet->kind != Kind::Fleet ||
            std::ranges::count(march.leaders, piece.leader) == 0) {
            throw Refusal("Only fleets of the leaders who move can be left behind, and not " +
                          piecesText(state, {piece}) + ".");
        }
        removeUnit(troops, *fleet);
        addUnit(state[from].unassigned, *fleet);
    }
    for (const LeaderId leader : march.leaders) {
        if (order.leavingFleets) {
            leaveBehind(state, leader, true);
        }
        arrive(state, leader, march.to);
    }
    const int left = strengthOf(state[from].unassigned) - before;
    return left == 0 ? "." : ", leaving " + std::to_string(left) + " fleet SP behind.";
}

void move(State& state, const MoveOrder& order, Log& log) {
    const March& march = order.march;
    refuseIfAny(whyNotMove(state, march));
    const AreaId from = state[march.leaders.front()].at;
    const Border& border = *state.scenario->borderBetween(from, march.to);
    const bool bySea =
        border.kind == Border::Kind::Sea && std::ranges::any_of(march.leaders, [&](LeaderId it) {
            return state.info(it).home != border.landFor;
        });
    const bool wasContested = state.isContested(march.to);
    const std::string fleets = marchOff(state, order);
    clearIdleMarkers(state);
    log.addHeadline(inWords(state.names(march.leaders)) + (bySea ? " sail" : " move") +
                    (march.leaders.size() == 1 ? "s" : "") + " from " + state.name(from) + " to " +
                    state.name(march.to) + fleets + aggressorRemark(state, march.to, wasContested));
    spendImpulse(state);
}

void removeControl(State& state, AreaId area, Log& log) {
    refuseIfAny(whyNotRemoveControl(state, area));
    state[area].control.reset();
    log.addHeadline("The " + adjective(state.actor) + " remove " + adjective(enemyOf(state.actor)) +
                    " control of " + state.name(area) + ".");
    spendImpulse(state);
}

void attack(State& state, IndependentId independents, Log& log) {
    refuseIfAny(whyNotAttack(state, independents));
    state[independents].attacker = state.actor;
    state[independents].declared = static_cast<int>(std::ranges::count_if(
        state.independents, [](const Independent& it) { return it.attacker.has_value(); }));
    log.addHeadline("The " + adjective(state.actor) + " turn on the " + state.name(independents) +
                    ".");
    spendImpulse(state);
}

void pass(State& state, bool forGood, Log& log) {
    int& left = state.impulses[state.actor];
    log.add("The " + adjective(state.actor) + " pass" +
            (forGood && left > 1 ? " their last " + std::to_string(left) + " impulses." : "."));
    left = forGood ? 1 : left;
    spendImpulse(state);
}

void regroupFleets(State& state, LeaderId leader, bool combining, Log& log) {
    refuseIfAny(whyNotRegroupFleets(state, leader, combining));
    Unit fleet = *fleetToRegroup(state, leader, combining);
    Troops& troops = state[leader].troops;
    removeUnit(troops, fleet);
    if (combining) {
        removeUnit(troops, fleet);
        fleet.strength = 2;
    } else {
        fleet.strength = 1;
        addUnit(troops, fleet);
    }
    addUnit(troops, fleet);
    log.add(state.name(leader) +
            (combining ? " combines two " + state.name(*fleet.origin) + " fleets into one."
                       : " splits the " + state.name(*fleet.origin) + " fleet in two."));
}

Orders impulseOrders(const State& state) {
    Orders orders;
    for (const AreaId from : state.scenario->allAreas()) {
        const Leaders here = state.leadersIn(from, state.actor);
        if (here.empty()) {
            continue;
        }
        std::vector<Leaders> groups;
        for (auto leader = here.begin(); leader != here.end(); ++leader) {
            groups.push_back({*leader});
            if (leader != here.begin()) {
                groups.emplace_back(here.begin(), leader + 1);
            }
        }
        for (const AreaId to : state.scenario->neighboursOf(from)) {
            for (const Leaders& group : groups) {
                if (!whyNotMove(state, {group, to})) {
                    orders.emplace_back(MoveOrder{{group, to}});
                }
            }
        }
        if (!whyNotRemoveControl(state, from)) {
            orders.emplace_back(RemoveControlOrder{from});
        }
    }
    for (const IndependentId id : state.scenario->allIndependents()) {
        if (!whyNotAttack(state, id)) {
            orders.emplace_back(AttackOrder{id});
        }
    }
    return orders;
}

} // namespace thorns::proxy
