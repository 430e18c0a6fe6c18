#include "rules/chronopia/play/spies.hpp"

#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/economy/treasury.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

Agents& agentsFor(State& state, PlayerId player, HexId hex) {
    const auto place =
        std::ranges::lower_bound(state.agents, std::pair{player, hex}, {}, [](const Agents& it) {
            return std::pair{it.owner, it.hex};
        });
    return state.agentsOf(player, hex) != nullptr ? *place
                                                  : *state.agents.insert(place, {player, hex});
}

void checkSpiesAreOn(const State& state) {
    if (!state.uses(Option::Spies)) {
        throw Refusal("Spies are an optional rule, and it is off in this campaign.");
    }
}

/// `describe` words one enemy's forces in the hex.
template <class Describe>
void report(const State& state, const Errand& mission, Log& log, Describe describe) {
    for (const PlayerId other : state.playersIn(mission.hex)) {
        if (other != mission.player) {
            log.tell({mission.player}, "In " + state.name(mission.hex) + ", " + state.the(other) +
                                           " have " + describe(other) + ".");
        }
    }
    if (!state.hasEnemyIn(mission.hex, mission.player)) {
        log.tell({mission.player}, "No enemy forces are in " + state.name(mission.hex) + ".");
    }
}

} // namespace

void hire(State& state, const HireOrder& order, Log& log) {
    checkSpiesAreOn(state);
    const Hex& hex = state[order.hex];
    if (!hex.knownTo.contains(order.player) || hex.terrain == Terrain::Rock) {
        throw Refusal("A spy can be sent only to a hex that " + state.the(order.player) +
                      " know and could enter.");
    }
    if (hex.holder == order.player) {
        checkServes(state, order.player, order.hex);
    }
    const std::string what = hex.holder == order.player ? "counterspy" : "spy";
    pay(state, order.player, order.hex, state[Number::Spy], "A " + what);
    if (++agentsFor(state, order.player, order.hex).count > mostSpies) {
        throw Refusal("A player can have " + std::to_string(mostSpies) +
                      " spies in a hex at most.");
    }
    log.book(order.player, "A " + what + " in " + state.name(order.hex), -state[Number::Spy], 0);
    log.tell({order.player}, "The " + state.name(order.player) + " hire a " + what + " in " +
                                 state.name(order.hex) + ".");
}

void setSpies(State& state, PlayerId player, HexId hex, int count) {
    checkSpiesAreOn(state);
    agentsFor(state, player, hex).count = count;
    std::erase_if(state.agents, [](const Agents& it) { return it.count == 0; });
}

std::vector<SpyOrder> possibleMissions(const State& state) {
    std::vector<SpyOrder> missions;
    for (const Agents& agents : state.agents) {
        if (!agents.hadMission && state[agents.hex].holder != agents.owner) {
            missions.push_back({agents.owner, agents.hex});
        }
    }
    return missions;
}

int spyModifier(const State& state, PlayerId player, HexId hex) {
    const Agents* counter = state[hex].holder ? state.agentsOf(*state[hex].holder, hex) : nullptr;
    return (counter != nullptr ? counter->count : 0) - state.agentsOf(player, hex)->count;
}

void startMission(State& state, const SpyOrder& order) {
    checkSpiesAreOn(state);
    const Agents* agents = state.agentsOf(order.player, order.hex);
    if (agents == nullptr || state[order.hex].holder == order.player) {
        throw Refusal(
            "The " + state.name(order.player) + " have no spies in " + state.name(order.hex) +
            (agents == nullptr ? "." : ". In a hex of their own, they are counterspies."));
    }
    if (std::exchange(agentsFor(state, order.player, order.hex).hadMission, true)) {
        throw Refusal("Those spies have had their mission in this turn.");
    }
    state.errand = Errand{Errand::Stage::SpyRoll, order.player, order.hex};
}

void rollForMission(State& state, int face, Log& log) {
    const Errand mission = *std::exchange(state.errand, std::nullopt);
    const int modifier = spyModifier(state, mission.player, mission.hex);
    // The referee alone sees the roll, which would give the counterspies away.
    log.tell({}, "The die shows " + std::to_string(face) + ", which spies and counterspies make " +
                     std::to_string(face + modifier) + ".");
    const std::string opening =
        "The mission of " + state.the(mission.player) + " in " + state.name(mission.hex);
    if (face >= state[Number::CriticalFailure]) {
        --agentsFor(state, mission.player, mission.hex).count;
        std::erase_if(state.agents, [](const Agents& it) { return it.count == 0; });
        log.tell({mission.player},
                 opening + " is a critical failure. One spy is caught and executed.");
    } else if (face <= state[Number::CriticalSuccess]) {
        log.tell({mission.player}, opening + " is a critical success.");
        state.errand = Errand{Errand::Stage::Critical, mission.player, mission.hex};
    } else if (face + modifier <= state[Number::SpyTarget]) {
        log.tell({mission.player}, opening + " succeeds.");
        report(state, mission, log,
               [&](PlayerId it) { return counted(state.points(it, mission.hex), "point"); });
    } else {
        log.tell({mission.player}, opening + " fails, and learns nothing.");
    }
}

void useInsight(State& state, Insight insight, Log& log) {
    const Errand mission = *std::exchange(state.errand, std::nullopt);
    if (insight == Insight::List) {
        report(state, mission, log, [&](PlayerId it) {
            std::vector<std::string> units;
            for (const Unit& unit : state.unitsOf(it, mission.hex)) {
                units.push_back(unit.name + " (" + unitText(*state.scenario, unit) + ")");
            }
            return counted(state.points(it, mission.hex), "point") + ": " + joined(units, "; ");
        });
        return;
    }
    agentsFor(state, mission.player, mission.hex).insight = insight;
    if (insight == Insight::Pin && state.uses(Option::Strict)) {
        log.tell({mission.player}, "No enemy can leave " + state.name(mission.hex) +
                                       " in this turn without a battle.");
        return;
    }
    log.tell({mission.player},
             (insight == Insight::Ambush ? "If they fight in the open in "
                                         : "If they meet an enemy in ") +
                 state.name(mission.hex) +
                 (insight == Insight::Ambush ? " in this turn, it will be their ambush."
                                             : " in this turn, it cannot withdraw."));
}

} // namespace thorns::chronopia
