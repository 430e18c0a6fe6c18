#include "rules/chronopia/play/sequence.hpp"

#include "rules/chronopia/model/invariants.hpp"
#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/play/battle/meeting.hpp"
#include "rules/chronopia/play/battle/retreat.hpp"
#include "rules/chronopia/play/changes.hpp"
#include "rules/chronopia/play/checklist.hpp"
#include "rules/chronopia/play/economy/schools.hpp"
#include "rules/chronopia/play/spies.hpp"
#include "rules/chronopia/play/strict.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

void finishTurn(State& state, bool isLast, Log& log) {
    state.meetings.clear();
    state.isRunning = false;
    for (const PlayerId player : state.scenario->allPlayers()) {
        if (state[player].sheet) {
            state.edit(player).sheet.reset();
        }
    }
    const auto isAlive = [&](PlayerId it) { return !state.isOut(it); };
    const bool over = isLast || state.turn >= state[Number::Turns] ||
                      std::ranges::count_if(state.scenario->allPlayers(), isAlive) < 2;
    state.phase = over ? Phase::Over : Phase::TurnEnd;
    log.chapter = {Chapter::Topic::End};
    log.tell(everybody, (isLast ? "The referee ends the campaign. " : "") + leadText(state));
}

void nextPhase(State& state, Log& log) {
    if (state.phase == Phase::Spending) {
        finishTurn(state, false, log);
        return;
    }
    if (state.phase == Phase::Movement) {
        stopCrossingArmies(state, log);
    }
    state.phase = static_cast<Phase>(indexOf(state.phase) + 1);
    for (const PlayerId player : state.scenario->allPlayers()) {
        if (state.phase == Phase::Movement && state[player].isNew) {
            state.edit(player).isNew = false;
        }
    }
    if (state.phase == Phase::Spending) {
        log.chapter = {Chapter::Topic::Spending};
        finishStudies(state, log);
    }
}

bool isEmptyPhase(const State& state) {
    switch (state.phase) {
    case Phase::Spying:
        return !state.errand && possibleMissions(state).empty();
    case Phase::Joining:
        return possibleJoins(state).empty();
    case Phase::Battles:
        return state.meetings.empty();
    default:
        return false;
    }
}

/// One retreat can take away another's choice.
void takeForcedRetreats(State& state, Log& log) {
    for (bool moved = true; moved;) {
        const auto forced = std::ranges::find_if(state.meetings, [&](const Meeting& it) {
            return it.stage == Meeting::Stage::Retreat &&
                   waysOut(state, *it.leaving, it.hex).size() < 2;
        });
        if (moved = forced != state.meetings.end(); moved) {
            log.chapter = {Chapter::Topic::Battle, forced->hex};
            fallBack(state, *forced, log);
        }
    }
}

} // namespace

State openingState(std::shared_ptr<const Scenario> scenario) {
    const Scenario& rules = *scenario;
    State state{std::move(scenario), rules.options};
    for (const Terrain terrain : rules.worldWith(rules.options).terrain) {
        state.hexes.edit().push_back({terrain});
    }
    for (const PlayerId player : rules.allPlayers()) {
        settleIn(state, player);
    }
    return state;
}

void switchOption(State& state, const OptionOrder& order, Log& log) {
    if (state.uses(order.option) == order.on) {
        throw Refusal("That optional rule is " + std::string(order.on ? "on" : "off") +
                      " already.");
    }
    state.options.set(order.option, order.on);
    const World world = state.scenario->worldWith(state.options);
    refuseIfAny(flawOf(world, state.uses(Option::Rivers)));
    for (const Hexes& land :
         order.option == Option::HomeTerrain ? world.lands : std::vector<Hexes>{}) {
        state.edit(land.front()).terrain = world[land.front()];
    }
    refuseIfAny(faultOf(state));
    log.tell(everybody, "Optional rule " + std::string(order.on ? "on: " : "off: ") +
                            nameOf(order.option) + ".");
}

void closePhase(State& state, Log& log) {
    refuseIfAny(whyNotDone(state));
    nextPhase(state, log);
}

void endCampaign(State& state, Log& log) {
    finishTurn(state, true, log);
}

void settle(State& state, Log& log) {
    for (;; nextPhase(state, log)) {
        if (state.phase == Phase::Battles) {
            takeForcedRetreats(state, log);
            awardHexes(state, log);
        }
        // Not while armies are still moving, since the order of their entry must not matter.
        if (state.phase != Phase::Movement) {
            liftSieges(state, log);
        }
        poolSupplies(state, log);
        if (state.phase == Phase::Battles) {
            openMeetings(state, log);
        }
        if (!isEmptyPhase(state)) {
            noteSightings(state);
            return;
        }
    }
}

void openTurn(State& state, Log& log) {
    ++state.turn;
    log.chapter = {Chapter::Topic::Income};
    collectIncome(state, log);
    bringTablesIntoForce(state, log);
    state.deadline.reset();
    for (Hex& hex : state.hexes.edit()) {
        hex.heldFromStart = hex.holder && !hex.contested;
        hex.grew = false;
        hex.newTo = {};
    }
    for (Army& army : state.armies) {
        army = {army.id, army.hex, army.units, army.hex};
    }
    for (Agents& agents : state.agents) {
        agents = {agents.owner, agents.hex, agents.count};
    }

    state.phase = Phase::Spying;
    settle(state, log);
}

std::vector<PlayerId> leadersOf(const State& state) {
    std::vector<PlayerId> leaders;
    std::size_t most = 0;
    for (const PlayerId player : state.scenario->allPlayers()) {
        if (const std::size_t held = state.hexesOf(player).size(); held >= most) {
            leaders.resize(std::exchange(most, held) == held ? leaders.size() : 0);
            leaders.push_back(player);
        }
    }
    return leaders;
}

} // namespace thorns::chronopia
