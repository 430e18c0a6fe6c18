#include "rules/chronopia/play/strict.hpp"

#include "rules/chronopia/play/armies/movement.hpp"
#include "rules/chronopia/play/battle/retreat.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

bool passEachOther(const Army& one, const Army& other) {
    return one.id.player != other.id.player && one.cameFrom && other.cameFrom &&
           one.hex != other.hex &&
           ((one.cameFrom == other.hex && other.cameFrom == one.hex) ||
            (one.start == other.hex && other.start == one.hex));
}

/// The player's armies that would pass this one.
std::vector<ArmyId> passing(const State& state, PlayerId player, const Army& foe) {
    std::vector<ArmyId> ids = state.armiesOf(player);
    std::erase_if(ids, [&](ArmyId it) { return !passEachOther(state[it], foe); });
    return ids;
}

} // namespace

bool isPinned(const State& state, PlayerId player, HexId hex) {
    return state.uses(Option::Strict) && std::ranges::any_of(state.agents, [&](const Agents& it) {
               return it.owner != player && it.hex == hex && it.insight == Insight::Pin;
           });
}

void stopCrossingArmies(State& state, Log& log) {
    const auto weight = [&](PlayerId player, const Army& foe) {
        int points = 0;
        for (const ArmyId id : passing(state, player, foe)) {
            points += state.points(state[id]);
        }
        // With equal forces they meet in the hex that comes first on the map.
        return std::pair(points, foe.hex);
    };
    for (const Army& one : state.armies) {
        for (const Army& other : state.armies) {
            if (!state.uses(Option::Strict) || !passEachOther(one, other) ||
                weight(one.id.player, other) > weight(other.id.player, one)) {
                continue;
            }
            for (const ArmyId id : passing(state, one.id.player, other)) {
                Army& stopped = state[id];
                log.tell({id.player}, state.name(id) + " runs into " + state.the(other.id.player) +
                                          " on its way, and is stopped in " +
                                          state.name(other.hex) + ".");
                stopped.hex = other.hex;
                stopped.cameFrom =
                    other.hex == stopped.start ? std::nullopt : std::optional(stopped.start);
            }
        }
    }
}

void withdrawAfterSack(State& state, PlayerId player, HexId hex, Log& log) {
    const Hexes ways = waysOut(state, player, hex);
    if (ways.empty() || isPinned(state, player, hex)) {
        throw Refusal("An army that destroys an improvement must withdraw, and " +
                      state.the(player) + " cannot leave " + state.name(hex) + ".");
    }
    for (const ArmyId id : state.armiesOf(player, hex)) {
        const std::optional<HexId> back = state[id].cameFrom;
        const bool isOpen =
            back && !state.hasEnemyIn(*back, player) && state[*back].terrain != Terrain::Rock;
        sendBack(state, id, isOpen ? *back : ways.front(), log);
    }
}

void noteSightings(State& state) {
    if (!state.uses(Option::Strict) || state.phase == Phase::Movement) {
        return;
    }
    for (const Army& army : state.armies) {
        const Hex& hex = state[army.hex];
        if (hex.knownTo == everybody) {
            continue;
        }
        Sighting now{state.turn, {}, hex.explored, hex.entrance, hex.built};
        for (const PlayerId other : state.playersIn(army.hex)) {
            now.forces.set(other, other != army.id.player);
        }
        const std::map<HexId, Sighting>& known = state[army.id.player].sightings;
        if (const auto last = known.find(army.hex); last == known.end() || last->second != now) {
            state.edit(army.id.player).sightings[army.hex] = now;
        }
    }
}

} // namespace thorns::chronopia
