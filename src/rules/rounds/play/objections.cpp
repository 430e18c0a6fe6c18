#include "rules/rounds/play/objections.hpp"

#include "core/text/wording.hpp"
#include "rules/rounds/play/sequence.hpp"

namespace thorns::rounds {
namespace {

Objection whyLocked(const State& state, StrongholdId id, const std::string& consequence) {
    const Board& board = *state.board;
    if (const Battle* battle = state.battleFor(id)) {
        return board[id].name + " is locked: " + board[battle->sides[attacking].faction].name +
               " attacks it in battle " + std::to_string(battle->number) + ", so " + consequence +
               " in this round.";
    }
    return std::nullopt;
}

std::string whatCanBeAttacked(const State& state) {
    const Faction faction = *state.toAct();
    return " " + (*state.board)[faction].name + " can attack " +
           inWords(state.board->names(targetsOf(state, faction)), "or") + ".";
}

Objection whyNeverTarget(const State& state, StrongholdId target) {
    if (Objection objection = whyNoAttack(state)) {
        return objection;
    }
    const std::string& name = (*state.board)[*state.toAct()].name;
    if (state.held[*state.toAct()].contains(target)) {
        return name + " is to attack, and already holds " + (*state.board)[target].name + "." +
               whatCanBeAttacked(state);
    }
    return whyLocked(state, target, "it cannot be attacked again");
}

} // namespace

Objection whyNoAttack(const State& state) {
    switch (state.phase) {
    case Phase::Order:
        return "The order of round 1 comes first. Choose it, or draw it by lot.";
    case Phase::Declare:
        return std::nullopt;
    case Phase::Battles:
        return "All attacks of round " + std::to_string(state.round) +
               " have been declared. The next round opens when every result is in.";
    default:
        return "The campaign is over.";
    }
}

Objection whyNotTarget(const State& state, StrongholdId target) {
    if (Objection objection = whyNeverTarget(state, target)) {
        return objection;
    }
    const Board& board = *state.board;
    const Faction faction = *state.toAct();
    const StrongholdSet beside = board.neighbours(target) & state.held[faction];
    if (beside.empty()) {
        return "No Road leads to " + board[target].name + " from a Stronghold of " +
               board[faction].name + "." + whatCanBeAttacked(state);
    }
    return sourcesFor(state, faction, target).empty()
               ? whyLocked(state, *beside.begin(),
                           "no attack on " + board[target].name + " can start there")
               : std::nullopt;
}

Objection whyNotAttack(const State& state, Attack attack, bool needsRoad) {
    if (Objection objection = whyNeverTarget(state, attack.target)) {
        return objection;
    }
    const Board& board = *state.board;
    if (!state.held[*state.toAct()].contains(attack.source)) {
        return board[*state.toAct()].name + " is to attack, and does not hold " +
               board[attack.source].name + "." + whatCanBeAttacked(state);
    }
    if (needsRoad && !board.neighbours(attack.source).contains(attack.target)) {
        return "No Road joins " + board[attack.source].name + " and " + board[attack.target].name +
               "." + whatCanBeAttacked(state);
    }
    return whyLocked(state, attack.source, "no attack can start there");
}

Objection whyNoNewOrder(const State& state) {
    if (state.phase == Phase::Over) {
        return whyNoAttack(state);
    }
    return state.battles.empty() ? std::nullopt
                                 : Objection("Round " + std::to_string(state.round) +
                                             " already has an attack, so its order stands.");
}

const Battle& battleIn(const State& state, StrongholdId target) {
    if (const Battle* battle = state.battleFor(target)) {
        return *battle;
    }
    const std::string& name = (*state.board)[target].name;
    if (state.phase == Phase::Over) {
        throw Refusal("The campaign is over. To change the battle for " + name +
                      ", correct its step.");
    }
    throw Refusal("Round " + std::to_string(state.round) + " has no battle for " + name + ". " +
                  (state.battles.empty() ? "No attack has been declared yet."
                                         : "Its battles are for " +
                                               inWords(state.board->names(lockedIn(state))) + "."));
}

Faction sideOf(const Board& board, const Battle& battle, Faction faction) {
    for (const Faction side : bothSides) {
        if (battle.sides[side].faction == faction) {
            return side;
        }
    }
    throw Refusal("The battle for " + board[battle.attack.target].name + " is between " +
                  board[battle.sides[attacking].faction].name + " and " +
                  board[battle.sides[defending].faction].name + ", so " + board[faction].name +
                  " has no part in it.");
}

} // namespace thorns::rounds
