#include "rules/crown/play/arranging.hpp"

#include "core/text/matching.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

/// Earlier moments keep the arrangements that they had.
CrownArrangements& rearranged(State& state) {
    const auto copy = std::make_shared<CrownArrangements>(state.arranged());
    state.arrangements = copy;
    return *copy;
}

void putInCommand(State& state, Faction faction, const std::string& name) {
    state.players[faction] = name;
    if (state.position.in<BattlePhase>() != nullptr) {
        state.battle->players = state.players;
    }
}

/// The Prize belongs to whoever won it, so a change must wait until it has closed.
void fieldNext(State& state, Faction faction, const std::string& name) {
    if (state.position.in<PrizePhase>() != nullptr) {
        CrownArrangements& arrangements = rearranged(state);
        arrangements.fielded[faction].clear();
        if (nextToFight(state, faction) != name) {
            arrangements.fielded[faction] = name;
        }
    } else {
        putInCommand(state, faction, name);
    }
}

} // namespace

void arrange(State& state, const PlayerOrder& order) {
    if (!state.arranged().teams[order.faction].empty()) {
        CrownArrangements& arrangements = rearranged(state);
        arrangements.teams[order.faction].clear();
        arrangements.fielded[order.faction].clear();
    }
    putInCommand(state, order.faction, order.name);
}

void arrange(State& state, const TeamOrder& order) {
    const bool isNew = state.arranged().teams[order.faction].empty();
    const std::string due = state.position.in<PrizePhase>() != nullptr
                                ? nextToFight(state, order.faction)
                                : state.players[order.faction];
    CrownArrangements& arrangements = rearranged(state);
    arrangements.teams[order.faction] = order.names;
    arrangements.hasHadTeams = true;
    // A new team starts with its first name, unless one of them is already fighting.
    const auto stays = findByName(order.names, due, std::identity{});
    const bool goesOn = !isNew || state.position.in<BattlePhase>() != nullptr;
    fieldNext(state, order.faction,
              goesOn && stays != order.names.end() ? *stays : order.names.front());
}

void arrange(State& state, const FieldOrder& order) {
    fieldNext(state, order.faction, memberNamed(*state.board, state.arranged(), order));
}

void arrange(State& state, const SetOrder& order) {
    rearranged(state)[order.setting] = order.text;
}

void arrange(State& state, const ProgramOrder& order) {
    rearranged(state).playedByProgram = order.plays;
}

void arrange(State& state, const UsualLengthOrder& order) {
    rearranged(state).usualLength = order.length;
}

std::string nextToFight(const State& state, Faction faction) {
    const CrownArrangements& arrangements = state.arranged();
    const std::vector<std::string>& team = arrangements.teams[faction];
    if (team.empty() || !arrangements.fielded[faction].empty()) {
        return team.empty() ? state.players[faction] : arrangements.fielded[faction];
    }
    return nextInTeam(team, state.players[faction]);
}

void turnToNextPlayers(State& state) {
    for (const Faction faction : bothSides) {
        state.players[faction] = nextToFight(state, faction);
        if (!state.arranged().fielded[faction].empty()) {
            rearranged(state).fielded[faction].clear();
        }
    }
}

} // namespace thorns::crown
