#include "rules/chronopia/model/invariants.hpp"

#include "core/text/matching.hpp"
#include "rules/chronopia/play/claims.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>
#include <set>

namespace thorns::chronopia {
namespace {

Objection faultOfHex(const State& state, HexId id) {
    const Hex& hex = state[id];
    const bool below = state.grid().isBelow(id);
    if (hex.terrain == Terrain::Unknown || below != (hex.terrain >= Terrain::Cavern)) {
        return state.name(id) + (below ? " is in the labyrinth" : " is on the surface") +
               ", and cannot be " + nameOf(hex.terrain) + ".";
    }
    if (hex.terrain == Terrain::Rock &&
        (hex.holder || hex.entrance || !state.playersIn(id).empty())) {
        return "Solid rock can have no holder, army or entrance, and " + state.name(id) + " would.";
    }
    if (hex.terrain > Terrain::Cavern && !hex.built.empty()) {
        return "In the labyrinth, only open caverns can have improvements, and " + state.name(id) +
               " is none.";
    }
    for (const auto& kinds : {settlements, defences}) {
        if (std::ranges::count_if(kinds, [&](Improvement it) { return hex.built.contains(it); }) >
            1) {
            return state.name(id) + " has two settlements, or two levels of defences.";
        }
    }
    if (hex.holder ? hex.knownTo != everybody : hex.contested || hex.heldFromStart) {
        return state.name(id) +
               " must be known to all if it is held, and be held if it is contested.";
    }
    if (hex.entrance != state[state.grid().otherLevel(id)].entrance ||
        (!state.uses(Option::Labyrinth) && (hex.entrance || (below && hex.holder)))) {
        return "The labyrinth cannot be entered at " + state.name(id) + ".";
    }
    return std::nullopt;
}

Objection faultOfArmies(const State& state) {
    std::set<std::pair<PlayerId, std::string>> names;
    for (const Army& army : state.armies) {
        if (army.units->empty() || army.units->size() > mostUnits) {
            return state.name(army.id) + " must have from 1 to " + std::to_string(mostUnits) +
                   " units.";
        }
        if (!state[army.hex].knownTo.contains(army.id.player) ||
            (state.grid().isBelow(army.hex) && !state.uses(Option::Labyrinth))) {
            return state.name(army.id) + " stands in a hex that its player does not know.";
        }
        for (const Unit& unit : *army.units) {
            if (!names.emplace(army.id.player, foldedLatin(unit.name)).second) {
                return "The " + state.name(army.id.player) + " have two units called " + unit.name +
                       ".";
            }
        }
    }
    return std::ranges::adjacent_find(state.armies, std::greater_equal{}, &Army::id) ==
                   state.armies.end()
               ? std::nullopt
               : Objection("The armies are not in the order of their players and numbers.");
}

bool isSound(const State& state, const Meeting& meeting) {
    using enum Meeting::Stage;
    const auto isParty = [&](std::optional<PlayerId> it) {
        return it && meeting.parties().contains(*it);
    };
    const auto isThere = [&](PlayerId it) { return !state.armiesOf(it, meeting.hex).empty(); };
    const bool needsAggressor = meeting.kind != Meeting::Kind::Main || meeting.stage == Siege;
    return meeting.attacker != meeting.defender && state.meetingIn(meeting.hex) == &meeting &&
           (meeting.stage > Table || (isThere(meeting.attacker) && isThere(meeting.defender))) &&
           (needsAggressor ? isParty(meeting.aggressor)
                           : !meeting.aggressor || isParty(meeting.aggressor)) &&
           (meeting.stage != Siege || state[meeting.hex].holder) &&
           meeting.target.has_value() == (meeting.kind == Meeting::Kind::Raid) &&
           (meeting.leaving ? isParty(meeting.leaving) : meeting.stage != Retreat) &&
           meeting.routed.empty() == (meeting.stage != Desertion);
}

bool isSound(const State& state, const Errand& errand) {
    using enum Errand::Stage;
    if (errand.stage <= Critical) {
        return state.phase == Phase::Spying && state.agentsOf(errand.player, errand.hex) != nullptr;
    }
    return state.phase == Phase::Claiming && errand.totals.empty() == (errand.stage != Keep) &&
           (errand.stage == ItemRoll || pairsFor(state, errand.player, errand.hex) > 0);
}

} // namespace

Objection faultOf(const State& state) {
    for (const HexId hex : state.grid().all(true)) {
        if (Objection fault = faultOfHex(state, hex)) {
            return fault;
        }
    }
    for (const PlayerId player : state.scenario->allPlayers()) {
        if (state[player].treasury < 0 || state[player].treasury > mostInTreasury / 2) {
            return "The treasury of " + state.the(player) + " is out of bounds.";
        }
    }
    for (const Meeting& meeting : state.meetings) {
        if (state.phase != Phase::Battles || !isSound(state, meeting)) {
            return "The meeting in " + state.name(meeting.hex) + " does not fit the position.";
        }
    }
    if (state.errand && !isSound(state, *state.errand)) {
        return "The mission or exploration in " + state.name(state.errand->hex) +
               " does not fit the position.";
    }
    const auto key = [](const Agents& it) { return std::pair{it.owner, it.hex}; };
    if (std::ranges::adjacent_find(state.agents, std::greater_equal{}, key) != state.agents.end()) {
        return "The spies are not in the order of their players and hexes.";
    }
    return faultOfArmies(state);
}

} // namespace thorns::chronopia
