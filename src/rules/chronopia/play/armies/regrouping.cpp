#include "rules/chronopia/play/armies/regrouping.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/play/strict.hpp"
#include "rules/chronopia/record/explain.hpp"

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

Hexes destinationsOf(const State& state, const Army& army) {
    Hexes ways;
    for (const Route& route : routesOf(state, army)) {
        ways.push_back(route.to);
    }
    // A ruling can have put its tryst out of reach.
    return army.tryst && std::ranges::count(ways, *army.tryst) > 0 ? Hexes{*army.tryst} : ways;
}

/// Those that bring it nearest to where the takers are, or are bound for.
Hexes waysToward(const State& state, const Army& army, const std::vector<const Army*>& takers) {
    Hexes theirs;
    for (const Army* taker : takers) {
        theirs.push_back(taker->tryst.value_or(taker->hex));
    }
    const Distances toGo(state, theirs);
    Hexes ways = destinationsOf(state, army);
    int least = toGo[army.hex] - 1;
    for (const HexId way : ways) {
        least = std::min(least, toGo[way]);
    }
    std::erase_if(ways, [&](HexId it) { return toGo[it] > least; });
    return ways;
}

/// Null if none of them is free to come.
const Army* takerComingTo(const State& state, const std::vector<const Army*>& takers, HexId hex) {
    // One that enters an unknown hex can join nobody in this turn, but is there for the next.
    const auto taker = std::ranges::find_if(takers, [&](const Army* it) {
        return !it->cameFrom && isLegal(state, *it) &&
               std::ranges::count(destinationsOf(state, *it), hex) > 0;
    });
    return taker == takers.end() ? nullptr : *taker;
}

std::vector<const Army*> takersOf(const State& state, const Army& army) {
    return isLegal(state, army) ? std::vector<const Army*>{}
                                : nearestTakers(state, army, *army.units);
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
    refuseIfAny(whyNotJoin(state, army, other));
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
    if (army.cameFrom || isPinned(state, army.id.player, army.hex)) {
        return false;
    }
    const std::vector<const Army*> takers = takersOf(state, army);
    return takers.empty() ? army.tryst && destinationsOf(state, army) == Hexes{*army.tryst}
                          : !waysToward(state, army, takers).empty();
}

Hexes waysToRejoin(const State& state, const Army& army) {
    Hexes ways = destinationsOf(state, army);
    if (const std::vector<const Army*> takers = takersOf(state, army); !takers.empty()) {
        const Hexes toward = waysToward(state, army, takers);
        std::erase_if(ways, [&](HexId it) {
            return std::ranges::count(toward, it) == 0 &&
                   takerComingTo(state, takers, it) == nullptr;
        });
    }
    return ways;
}

void arrangeTryst(State& state, const MoveOrder& order) {
    const std::vector<const Army*> takers = takersOf(state, state[order.army]);
    if (!takers.empty() &&
        std::ranges::count(waysToward(state, state[order.army], takers), order.to) == 0) {
        state[takerComingTo(state, takers, order.to)->id].tryst = order.to;
    }
}

std::string dutyOf(const State& state, const Army& army) {
    if (isLegal(state, army)) {
        return army.tryst && !army.cameFrom
                   ? state.name(army.id) + " must go to " + state.name(*army.tryst) +
                         ", where an illegal army was sent to meet it."
                   : "";
    }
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
