#include "rules/chronopia/play/battle/retreat.hpp"

#include "core/text/wording.hpp"
#include "rules/chronopia/play/armies/movement.hpp"
#include "rules/chronopia/play/battle/meeting.hpp"

#include <algorithm>

namespace thorns::chronopia {
namespace {

/// Only an attacker or a raider has one.
std::optional<HexId> wayBack(const State& state, const Meeting& meeting, const Army& army) {
    const PlayerId player = army.id.player;
    const bool attacks = player == meeting.attacker ||
                         (player == meeting.aggressor && meeting.kind != Meeting::Kind::Ambush);
    return attacks && army.cameFrom && !army.fellBack &&
                   !state.hasEnemyIn(*army.cameFrom, player) &&
                   state[*army.cameFrom].terrain != Terrain::Rock
               ? army.cameFrom
               : std::nullopt;
}

void destroyTrapped(State& state, const Meeting& meeting, Log& log) {
    const PlayerId player = *meeting.leaving;
    log.book(player, "Trapped in " + state.name(meeting.hex), 0,
             -state.points(player, meeting.hex));
    log.tell(witnessesOf(state, meeting),
             "The " + state.name(player) + " have nowhere to retreat to, and are destroyed.");
    std::erase_if(state.armies,
                  [&](const Army& it) { return it.id.player == player && it.hex == meeting.hex; });
}

void sendAllTo(State& state, const Meeting& meeting, HexId to, Log& log) {
    for (const ArmyId id : state.armiesOf(*meeting.leaving, meeting.hex)) {
        sendBack(state, id, to, log);
    }
}

} // namespace

void sendBack(State& state, ArmyId id, HexId to, Log& log) {
    const HexId from = state[id].hex;
    log.tell({id.player}, state.name(id) + " falls back to " + state.name(to) + ".");
    relocate(state, id, to, log);
    Army& army = state[id];
    army.cameFrom = from;
    army.spent = army.fellBack = true;
    army.victorious = false;
}

Hexes waysOut(const State& state, PlayerId player, HexId hex) {
    Hexes ways = waysFrom(state, hex);
    std::erase_if(ways, [&](HexId it) { return state.hasEnemyIn(it, player); });
    Hexes friendly = state.hexesOf(player);
    for (const ArmyId id : state.armiesOf(player)) {
        friendly.push_back(state[id].hex);
    }
    std::erase(friendly, hex);
    const Distances away(state, std::move(friendly));
    int least = Distances::unreachable;
    for (const HexId way : ways) {
        least = std::min(least, away[way]);
    }
    std::erase_if(ways, [&](HexId it) { return away[it] > least; });
    std::ranges::sort(ways);
    return ways;
}

bool hasWayOut(const State& state, const Meeting& meeting, PlayerId player) {
    return std::ranges::any_of(waysFrom(state, meeting.hex),
                               [&](HexId it) { return !state.hasEnemyIn(it, player); });
}

void fallBack(State& state, Meeting& meeting, Log& log) {
    const HexId hex = meeting.hex;
    for (const ArmyId id :
         meeting.leaving ? state.armiesOf(*meeting.leaving, hex) : std::vector<ArmyId>{}) {
        if (const std::optional<HexId> back = wayBack(state, meeting, state[id])) {
            sendBack(state, id, *back, log);
        }
    }
    if (meeting.leaving && !state.armiesOf(*meeting.leaving, hex).empty()) {
        const Hexes ways = waysOut(state, *meeting.leaving, hex);
        if (ways.size() > 1) {
            meeting.stage = Meeting::Stage::Retreat;
            return;
        }
        ways.empty() ? destroyTrapped(state, meeting, log)
                     : sendAllTo(state, meeting, ways.front(), log);
    }
    closeMeeting(state, hex);
}

void retreat(State& state, const RetreatOrder& order, Log& log) {
    const Meeting& meeting = meetingFor(state, order.hex, log);
    checkStage(state, meeting, {Meeting::Stage::Retreat});
    if (const Hexes ways = waysOut(state, *meeting.leaving, order.hex);
        std::ranges::count(ways, order.to) == 0) {
        throw Refusal(
            "The " + state.name(*meeting.leaving) +
            " must fall back toward their nearest hex or army, and not onto an enemy: to " +
            inWords(state.grid().names(ways), "or") + ".");
    }
    sendAllTo(state, meeting, order.to, log);
    closeMeeting(state, order.hex);
}

void closeMeeting(State& state, HexId hex) {
    std::erase_if(state.meetings, [hex](const Meeting& it) { return it.hex == hex; });
}

Audience witnessesOf(const State& state, const Meeting& meeting) {
    Audience audience = state.watchersOf(meeting.hex);
    audience.set(meeting.attacker);
    audience.set(meeting.defender);
    return audience;
}

} // namespace thorns::chronopia
