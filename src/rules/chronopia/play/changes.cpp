#include "rules/chronopia/play/changes.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/model/tables.hpp"
#include "rules/chronopia/play/armies/movement.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"
#include "rules/chronopia/record/explain.hpp"

namespace thorns::chronopia {
namespace {

void putInForce(State& state, const std::string& change, Log& log) {
    const State before = state;
    const TableValue changed = changeTable(scenarioToChange(state), change);
    log.tell(changed.isSecret ? Audience{} : everybody,
             "A table changes: " + changed.name + " is now" +
                 changed.text.substr(changed.name.size()) + ", and was " + changed.value + ".");
    for (const PlayerId player : state.scenario->allPlayers()) {
        log.book(player, "A new price", 0, state.points(player) - before.points(player));
    }
}

bool isUntaken(const State& state, HexId hex) {
    return !state[hex].holder && state.playersIn(hex).empty();
}

/// A home and three hexes beside it, or nothing if there is no room.
Hexes landAround(const State& state, HexId home) {
    Hexes land{home};
    for (const HexId hex : state.grid().around(home)) {
        const std::optional<PlayerId> holder = state[hex].holder;
        if (holder && state.scenario->world.homeOf(*holder) == hex) {
            return {};
        }
        if (isUntaken(state, hex) && land.size() < World::hexesOfALand) {
            land.push_back(hex);
        }
    }
    return isUntaken(state, home) && !state.grid().isBelow(home) &&
                   land.size() == World::hexesOfALand
               ? land
               : Hexes{};
}

HexId remotestHome(const State& state) {
    Hexes taken = state.grid().all(false);
    std::erase_if(taken, [&](HexId it) { return isUntaken(state, it); });
    const Distances away(state, taken);
    return std::ranges::max(state.grid().all(false), {}, [&](HexId it) {
        return std::pair(!landAround(state, it).empty(), away[it]);
    });
}

} // namespace

void changeTables(State& state, const TableOrder& order, Log& log) {
    const int turn = order.fromTurn.value_or(state.turn);
    if (turn < state.turn) {
        throw Refusal(
            "Turn " + std::to_string(turn) +
            " is over. To change a table for it, insert this order there with a correction.");
    }
    constexpr std::size_t mostChanges = 1000;
    if (state.tableChanges->size() == mostChanges) {
        throw Refusal("A campaign can have " + grouped(mostChanges) +
                      " changes of its tables at most.");
    }
    std::vector<TableChange>& changes = state.tableChanges.edit();
    changes.insert(std::ranges::upper_bound(changes, turn, {}, &TableChange::fromTurn),
                   {turn, order.change});
    if (turn == state.turn) {
        putInForce(state, order.change, log);
        return;
    }
    Scenario trial = *state.scenario;
    log.tell(changeTable(trial, order.change).isSecret ? Audience{} : everybody,
             "A table will change in turn " + std::to_string(turn) + ": " + order.change + ".");
}

void bringTablesIntoForce(State& state, Log& log) {
    for (const TableChange& change : *state.tableChanges) {
        if (change.fromTurn == state.turn) {
            putInForce(state, change.text, log);
        }
    }
}

void settleIn(State& state, PlayerId player) {
    const Scenario& rules = *state.scenario;
    state.players.emplace_back(Player{{}, rules[Number::StartingPoints]});
    state.edit(player).freeBearers = 1;
    for (const HexId hex : rules.world.lands[indexOf(player)]) {
        state.handOver(hex, player);
        state.edit(hex).heldFromStart = true;
    }
    const HexId home = rules.world.homeOf(player);
    state.edit(home).built = {Improvement::Village, Improvement::Temple, Improvement::SimpleWalls};
    state.addArmy(player, home, rules.startingArmy);
}

void enter(State& state, const EnterOrder& order, Log& log) {
    const HexId home = order.home ? *order.home : remotestHome(state);
    const Hexes land = landAround(state, home);
    if (land.empty()) {
        throw Refusal(
            (order.home ? state.name(home) + " cannot be a home." : "The map has no room left.") +
            " A new player needs an empty hex on the surface that nobody holds, with three more "
            "beside it, and no other home.");
    }
    Scenario& scenario = scenarioToChange(state);
    scenario.seat(order.people, state[land[1]].terrain);
    scenario.world.lands.push_back(land);
    const PlayerId player = scenario.allPlayers().back();
    state.edit(home).terrain =
        state.uses(Option::HomeTerrain) ? scenario[player].homeTerrain : Terrain::Plains;
    settleIn(state, player);
    state.edit(player).isNew = true;
    log.book(player, "On entering", state[player].treasury, state.points(player));
    log.tell(everybody, "The " + state.name(player) + " enter the campaign, and hold " +
                            inWords(state.grid().names(land)) + ".");
}

void leave(State& state, PlayerId player, Log& log) {
    if (state.isOut(player)) {
        throw Refusal("The " + state.name(player) + " are out of the campaign already.");
    }
    log.book(player, "On leaving", -pointsToSpend(state, player), -state.points(player));
    for (const HexId hex : state.hexesOf(player)) {
        state.handOver(hex, std::nullopt);
        if (state.phase == Phase::Mustering) {
            state.edit(hex).built = {};
        }
    }
    std::erase_if(state.armies, [player](const Army& it) { return it.id.player == player; });
    std::erase_if(state.agents, [player](const Agents& it) { return it.owner == player; });
    state.edit(player) = {state[player].name};
    log.tell(everybody,
             "The " + state.name(player) +
                 " leave the campaign. Their armies are gone, and nobody holds their hexes.");
}

} // namespace thorns::chronopia
