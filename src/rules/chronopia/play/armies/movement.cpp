#include "rules/chronopia/play/armies/movement.hpp"

#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/play/economy/schools.hpp"
#include "rules/chronopia/play/strict.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

bool hasWorkingRoads(const Hex& hex) {
    return hex.built.contains(Improvement::Roads) && !hex.contested;
}

/// How an army could go two hexes, if only the ground mattered.
std::optional<Route::By> paceOf(const State& state, HexId from, HexId through, HexId to) {
    const World& world = state.scenario->world;
    if (state.uses(Option::Rivers) && world.downriverOf(from) == through &&
        world.downriverOf(through) == to) {
        return Route::By::River;
    }
    return hasWorkingRoads(state[from]) && hasWorkingRoads(state[through]) &&
                   hasWorkingRoads(state[to])
               ? std::optional(Route::By::Road)
               : std::nullopt;
}

Objection whyNotPass(const State& state, const Army& army, HexId through) {
    if (!state[through].wasKnownTo(army.id.player)) {
        return state.name(through) + " is unknown to " + state.the(army.id.player) +
               ", and an army stops in an unknown hex.";
    }
    // Where the enemy began, so that it does not matter whose orders are entered first.
    if (std::ranges::any_of(state.armies, [&](const Army& it) {
            return it.start == through && it.id.player != army.id.player;
        })) {
        return "An enemy army began the turn in " + state.name(through) + ", and bars the way.";
    }
    return std::nullopt;
}

std::string whyOutOfReach(const State& state, const Army& army, HexId to) {
    if (to == army.hex) {
        return state.name(army.id) + " is in " + state.name(to) + " already.";
    }
    if (state[to].terrain == Terrain::Rock) {
        return state.name(to) + " is solid rock.";
    }
    for (const HexId through : waysFrom(state, army.hex)) {
        if (std::ranges::count(waysFrom(state, through), to) > 0 &&
            paceOf(state, army.hex, through, to)) {
            return *whyNotPass(state, army, through);
        }
    }
    const int steps = Distances(state, {army.hex})[to];
    if (steps == Distances::unreachable ||
        (steps > 2 && state.grid().isBelow(to) != state.grid().isBelow(army.hex))) {
        return "No way leads there in one turn. The labyrinth is entered and left only at its "
               "entrances.";
    }
    return state.name(to) + " is " + std::to_string(steps) + " hexes from " + state.name(army.hex) +
           ". An army moves one, or two " + (state.uses(Option::Rivers) ? "downriver or " : "") +
           "if all three hexes have roads and none is contested.";
}

Objection whyNotMove(const State& state, const Army& army) {
    if (army.cameFrom) {
        return state.name(army.id) + " has moved in this turn.";
    }
    if (isPinned(state, army.id.player, army.hex)) {
        return "Spies have pinned " + state.name(army.id) + " down. It cannot leave " +
               state.name(army.hex) + " in this turn without a battle.";
    }
    if (isLegal(state, army)) {
        for (const ArmyId other : state.armiesOf(army.id.player)) {
            if (!isLegal(state, state[other]) && mustMove(state, state[other])) {
                return state.name(other) + " is an illegal army, and must be moved first.";
            }
        }
    }
    return std::nullopt;
}

} // namespace

Hexes waysFrom(const State& state, HexId hex) {
    Hexes ways;
    forEachWay(state, hex, [&](HexId next) { ways.push_back(next); });
    return ways;
}

Distances::Distances(const State& state, Hexes from) : steps_(state.hexes->size(), unreachable) {
    for (const HexId hex : from) {
        steps_[indexOf(hex)] = 0;
    }
    for (std::size_t next = 0; next < from.size(); ++next) {
        forEachWay(state, from[next], [&](HexId hex) {
            if ((*this)[hex] == unreachable) {
                steps_[indexOf(hex)] = (*this)[from[next]] + 1;
                from.push_back(hex);
            }
        });
    }
}

std::vector<Route> routesOf(const State& state, const Army& army) {
    const Hexes near = waysFrom(state, army.hex);
    std::vector<Route> routes;
    for (const HexId hex : near) {
        routes.push_back({hex, army.hex, Route::By::Foot});
    }
    if (!hasWorkingRoads(state[army.hex]) &&
        !(state.uses(Option::Rivers) && state.scenario->world.downriverOf(army.hex))) {
        return routes;
    }
    for (const HexId through : near) {
        for (const HexId to :
             whyNotPass(state, army, through) ? Hexes{} : waysFrom(state, through)) {
            const std::optional<Route::By> by = paceOf(state, army.hex, through, to);
            if (by && to != army.hex && std::ranges::count(routes, to, &Route::to) == 0) {
                routes.push_back({to, through, *by});
            }
        }
    }
    return routes;
}

Hexes reachOf(const State& state, const Army& army) {
    return whyNotMove(state, army) ? Hexes{} : waysToRejoin(state, army);
}

void move(State& state, const MoveOrder& order, Log& log) {
    const Army& army = state[order.army];
    refuseIfAny(whyNotMove(state, army));
    const std::vector<Route> routes = routesOf(state, army);
    const auto route = std::ranges::find(routes, order.to, &Route::to);
    if (route == routes.end()) {
        throw Refusal(whyOutOfReach(state, army, order.to));
    }
    if (std::ranges::count(waysToRejoin(state, army), order.to) == 0) {
        throw Refusal(dutyOf(state, army));
    }
    arrangeTryst(state, order);
    constexpr std::array manners{"", " by road", " downriver"};
    log.tell({order.army.player}, state.name(order.army) + " moves from " + state.name(army.hex) +
                                      " to " + state.name(order.to) + manners[indexOf(route->by)] +
                                      ".");
    relocate(state, order.army, order.to, log);
    state[order.army].cameFrom = route->through;
}

void relocate(State& state, ArmyId id, HexId to, Log& log) {
    breakOffStudies(state, id, log);
    state[id].hex = to;
    for (const HexId wall : state.grid().isBelow(to) ? state.grid().around(to) : Hexes{}) {
        if (state[wall].terrain == Terrain::Rock && !state[wall].knownTo.contains(id.player)) {
            state.edit(wall).knownTo.set(id.player);
        }
    }
    if (!state[to].wasKnownTo(id.player)) {
        state[id].spent = true;
        state.edit(to).knownTo.set(id.player);
        state.edit(to).newTo.set(id.player);
        log.tell({id.player}, state.name(to) + " proves to be " + groundText(state, to) + ". " +
                                  state.name(id) + " does nothing more in this turn.");
    }
}

} // namespace thorns::chronopia
