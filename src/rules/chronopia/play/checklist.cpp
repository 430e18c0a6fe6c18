#include "rules/chronopia/play/checklist.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/play/battle/meeting.hpp"
#include "rules/chronopia/play/claims.hpp"
#include "rules/chronopia/play/economy/troops.hpp"
#include "rules/chronopia/play/referee.hpp"
#include "rules/chronopia/play/spies.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>
#include <set>

namespace thorns::chronopia {
namespace {

using Tasks = std::vector<Task>;

void addMusters(const State& state, Tasks& tasks) {
    for (const PlayerId player : state.scenario->allPlayers()) {
        if (state.isOut(player) || (state.phase != Phase::Mustering && !state[player].isNew)) {
            continue;
        }
        const Objection objection =
            state[player].mustered || state.phase != Phase::Mustering
                ? std::nullopt
                : whyNotStartWith(state, player, state.scenario->startingArmy);
        tasks.push_back({player,
                         state.name(player) + ": " +
                             (state[player].mustered ? "own army of " : "sample army of ") +
                             counted(state.points(player), "point"),
                         objection.value_or(shortfallText(state, state.points(player))),
                         objection.has_value()});
    }
}

void addMissions(const State& state, Tasks& tasks) {
    for (const SpyOrder& mission : possibleMissions(state)) {
        tasks.push_back(
            {mission.player,
             "The " + state.name(mission.player) + " can spy in " + state.name(mission.hex),
             withSign(spyModifier(state, mission.player, mission.hex)) + " to the roll", false,
             mission.hex, std::nullopt, mission});
    }
}

/// For splitting and for movement.
void addArmies(const State& state, Tasks& tasks) {
    const bool splitting = state.phase == Phase::Splitting;
    for (const Army& army : state.armies) {
        if (splitting ? army.units->size() > 1 : !army.cameFrom) {
            tasks.push_back({army.id.player,
                             state.name(army.id) + " in " + state.name(army.hex) + ", " +
                                 counted(state.points(army), "point"),
                             dutyOf(state, army),
                             splitting ? mustSplit(state, army) : mustMove(state, army), army.hex,
                             army.id});
        }
    }
}

void addJoins(const State& state, Tasks& tasks) {
    for (const JoinOrder& join : possibleJoins(state)) {
        const Army& one = state[join.army];
        const Army& other = state[join.with];
        const bool required = !isLegal(state, one) || !isLegal(state, other);
        tasks.push_back(
            {one.id.player,
             "Join " + state.name(one.id) + " and " + state.name(other.id) + " in " +
                 state.name(one.hex),
             required ? "An illegal army must join, now that it can."
                      : counted(state.points(one) + state.points(other), "point") + " together",
             required, one.hex, std::nullopt, join});
    }
}

void addMeetings(const State& state, Tasks& tasks) {
    for (const Meeting& meeting : state.meetings) {
        tasks.push_back({chooserIn(meeting).value_or(meeting.attacker),
                         meetingTitle(state, meeting), waitText(state, meeting), true,
                         meeting.hex});
    }
}

void addClaims(const State& state, Tasks& tasks) {
    std::set<HexId> seen;
    const int least = std::min(state[Number::Claim], state[Number::Exploration]);
    for (const Army& army : state.armies) {
        const PlayerId player = army.id.player;
        if (army.spent || state.points(player, army.hex) < least || !seen.insert(army.hex).second) {
            continue;
        }
        const std::string who = " for " + state.the(player);
        if (const ClaimOrder order{{army.hex}};
            state[army.hex].holder != player && !whyNot(state, order)) {
            tasks.push_back({player,
                             "Claim " + state.name(army.hex) + who,
                             {},
                             false,
                             army.hex,
                             std::nullopt,
                             order});
        }
        if (const ExploreOrder order{army.hex};
            !state[army.hex].explored && !whyNot(state, order)) {
            tasks.push_back({player,
                             "Explore " + state.name(army.hex) + who,
                             {},
                             false,
                             army.hex,
                             std::nullopt,
                             order});
        }
    }
}

void addPurses(const State& state, Tasks& tasks) {
    for (const PlayerId player : state.scenario->allPlayers()) {
        const std::vector<std::string> waiting = waitingText(state, player);
        const Hexes held = state.hexesOf(player);
        const HexId home = state.scenario->world.homeOf(player);
        if (pointsToSpend(state, player) > 0 || !waiting.empty()) {
            tasks.push_back({player, state.name(player) + ": " + spendingText(state, player),
                             waiting.empty() ? "" : "To give to a unit: " + inWords(waiting), false,
                             held.empty() || state[home].holder == player ? home : held.front()});
        }
    }
}

Tasks tasksOf(const State& state) {
    constexpr std::array adders{addMusters, addMissions, addArmies, addArmies,
                                addJoins,   addMeetings, addClaims, addPurses};
    Tasks tasks;
    if (indexOf(state.phase) < adders.size() && !state.errand) {
        if (state.phase != Phase::Mustering) {
            addMusters(state, tasks);
        }
        adders[indexOf(state.phase)](state, tasks);
    }
    return tasks;
}

} // namespace

std::vector<Task> checklistOf(const State& state) {
    Tasks tasks = tasksOf(state);
    std::ranges::stable_sort(tasks, std::greater{}, &Task::required);
    return tasks;
}

Objection whyNotDone(const State& state) {
    // These phases require nothing, and their lists are slow to make.
    if (state.phase >= Phase::Claiming) {
        return std::nullopt;
    }
    const Tasks tasks = tasksOf(state);
    const auto open = std::ranges::find_if(tasks, &Task::required);
    return open == tasks.end() ? std::nullopt
                               : Objection("This phase still needs something. " + open->title +
                                           ". " + open->detail);
}

} // namespace thorns::chronopia
