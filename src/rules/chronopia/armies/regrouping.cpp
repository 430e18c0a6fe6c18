#include "rules/chronopia/armies/regrouping.hpp"

#include "core/text.hpp"
#include "rules/chronopia/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

/// Of the armies that could take these units and be legal, the nearest.
std::vector<const Army*> nearestTakers(const State& state, const Army& army, const Roster& units) {
    const Distances away(state, {army.hex});
    std::vector<const Army*> takers;
    int least = Distances::unreachable - 1;
    for (const Army& other : state.armies) {
        if (other.id.player == army.id.player && other.id != army.id && away[other.hex] <= least &&
            areLegalTogether(*state.scenario, *other.units, units)) {
            takers.resize(std::exchange(least, away[other.hex]) == away[other.hex] ? takers.size()
                                                                                   : 0);
            takers.push_back(&other);
        }
    }
    return takers;
}

Objection whyNotJoin(const State& state, const Army& one, const Army& other) {
    if (one.id == other.id) {
        return "An army cannot join itself.";
    }
    if (one.hex != other.hex) {
        return state.name(one.id) + " and " + state.name(other.id) + " are not in the same hex.";
    }
    if (one.spent || other.spent) {
        return state.name((one.spent ? one : other).id) +
               " has entered an unknown hex, and does nothing more in this turn.";
    }
    if (!areLegalTogether(*state.scenario, *one.units, *other.units)) {
        return "Together they would not be a legal army. " +
               *whyIllegal(*state.scenario, together(*one.units, *other.units));
    }
    return std::nullopt;
}

} // namespace

bool isLegal(const State& state, const Army& army) {
    return !whyIllegal(*state.scenario, *army.units);
}

void splitArmy(State& state, const SplitOrder& order, Log& log) {
    Roster staying = *state[order.army].units;
    Roster leaving;
    for (const std::string& name : order.units) {
        const auto unit =
            std::ranges::find(staying, state[UnitId{order.army.player, name}].name, &Unit::name);
        if (unit == staying.end()) {
            throw Refusal(name + " is not in " + state.name(order.army) + ", or is named twice.");
        }
        leaving.push_back(std::move(*unit));
        staying.erase(unit);
    }
    if (staying.empty()) {
        throw Refusal("Leave at least one unit in " + state.name(order.army) + ".");
    }
    // An illegal army splits as it likes, for its parts to join different armies.
    for (const auto& [part, who] :
         {std::pair{&leaving, "Those who leave"}, {&staying, "Those who stay"}}) {
        if (const Objection objection = whyIllegal(*state.scenario, *part);
            objection && isLegal(state, state[order.army])) {
            throw Refusal(std::string(who) + " would not be a legal army. " + *objection);
        }
    }
    state[order.army].units = std::move(staying);
    const Army& made = state.addArmy(order.army.player, state[order.army].hex, std::move(leaving));
    log.tell({order.army.player}, state.name(made.id) + " splits from " + state.name(order.army) +
                                      " with " + counted(state.points(made), "point") + ": " +
                                      namesOf(*made.units) + ".");
}

void joinArmies(State& state, const JoinOrder& order, Log& log) {
    const Army other = state[order.with];
    Army& army = state[order.army];
    heed(whyNotJoin(state, army, other));
    army.units = together(*army.units, *other.units);
    // With a part that stood here, it has not entered the hex.
    if (!other.cameFrom) {
        army.cameFrom.reset();
        army.start = other.start;
    }
    log.tell({order.army.player}, state.name(order.with) + " joins " + state.name(order.army) +
                                      " in " + state.name(army.hex) + ", making " +
                                      counted(state.points(army), "point") + ".");
    std::erase_if(state.armies, [&](const Army& it) { return it.id == order.with; });
}

std::vector<JoinOrder> possibleJoins(const State& state) {
    std::vector<JoinOrder> joins;
    for (auto one = state.armies.begin(); one != state.armies.end(); ++one) {
        for (auto other = one + 1;
             other != state.armies.end() && other->id.player == one->id.player; ++other) {
            if (one->hex == other->hex && !whyNotJoin(state, *one, *other)) {
                joins.push_back({one->id, other->id});
            }
        }
    }
    return joins;
}

bool mustSplit(const State& state, const Army& army) {
    const Roster& units = *army.units;
    const auto individual = std::ranges::find_if_not(units, &Unit::isWarband);
    return !isLegal(state, army) && units.size() > 1 && individual != units.end() &&
           nearestTakers(state, army, units).empty() &&
           !nearestTakers(state, army, {*individual}).empty();
}

bool mustMove(const State& state, const Army& army) {
    if (army.cameFrom || isLegal(state, army)) {
        return false;
    }
    const std::vector<const Army*> takers = nearestTakers(state, army, *army.units);
    return !takers.empty() && takers.front()->hex != army.hex;
}

Hexes waysToRejoin(const State& state, const Army& army) {
    Hexes ways;
    for (const Route& route : routesOf(state, army)) {
        ways.push_back(route.to);
    }
    const std::vector<const Army*> takers =
        isLegal(state, army) ? std::vector<const Army*>{} : nearestTakers(state, army, *army.units);
    if (takers.empty()) {
        return ways;
    }
    Hexes theirs;
    Hexes trysts;
    for (const Army* taker : takers) {
        theirs.push_back(taker->hex);
        for (const Route& route :
             taker->cameFrom ? std::vector<Route>{} : routesOf(state, *taker)) {
            trysts.push_back(route.to);
        }
    }
    const Distances toGo(state, theirs);
    std::erase_if(ways, [&](HexId it) {
        return toGo[it] >= toGo[army.hex] && std::ranges::count(trysts, it) == 0;
    });
    return ways;
}

std::string dutyOf(const State& state, const Army& army) {
    const std::string it = state.name(army.id) + " is an illegal army";
    if (mustSplit(state, army)) {
        return it + " that no other can take whole. It must split.";
    }
    std::vector<std::string> names;
    for (const Army* taker : nearestTakers(state, army, *army.units)) {
        names.push_back(state.name(taker->id) + " in " + state.name(taker->hex));
    }
    return it +
           (names.empty()
                ? ", and no other can take it in. It moves freely, but cannot claim or explore."
                : ". It must make for " + inWords(names, "or") + ", and join it.");
}

} // namespace thorns::chronopia
