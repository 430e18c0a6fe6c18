#include "rules/crown/play/objections.hpp"

#include "core/text/wording.hpp"
#include "rules/crown/play/referee.hpp"
#include "rules/crown/play/sequence.hpp"

namespace thorns::crown {

Objection whyNotStart(const State& state, const StartOrder& order) {
    const Scenario& scenario = state.board->scenario();
    if (state.hasBegun) {
        return "A starting position must come before any other move, and this campaign has begun. "
               "Undo its moves, or start a new one.";
    }
    if (order.year < scenario.firstYear || order.year > scenario.lastYear) {
        return "This campaign runs from " + std::to_string(scenario.firstYear) + " to " +
               std::to_string(scenario.lastYear) + ", so it cannot start in " +
               std::to_string(order.year) + ".";
    }
    if (!frontExists(*state.board, positionAt(*state.board, order).held)) {
        return "No Road would join the two factions, so nobody could attack.";
    }
    return std::nullopt;
}

Objection whyNoResult(const State& state) {
    return unlessIn<BattlePhase>(state, "No battle is being fought.");
}

Objection whyNotTarget(const State& state, StrongholdId target) {
    if (Objection objection = unlessIn<AttackPhase>(state, "No attack can be declared now.")) {
        return objection;
    }
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    const Faction attacker = *factionToAct(state.position);
    const std::string& name = board[attacker].name;
    const StrongholdSet targets = targetsOf(board, held, attacker);
    if (targets.contains(target)) {
        return std::nullopt;
    }
    return (held[attacker].contains(target)
                ? "It is " + name + "'s turn to attack, and " + name + " already holds " +
                      board[target].name + ". "
                : "No Road joins " + board[target].name + " to a Stronghold of " + name + "'s. ") +
           name + " can attack " + inWords(board.names(targets), "or") + ".";
}

Objection whyNotAttack(const State& state, Attack attack) {
    const Board& board = *state.board;
    const Holdings& held = state.position.held;
    const auto* phase = state.position.in<AttackPhase>();
    if (phase == nullptr || held[phase->attacker].contains(attack.target)) {
        return whyNotTarget(state, attack.target);
    }
    if (!held[phase->attacker].contains(attack.source)) {
        return board[phase->attacker].name + " does not hold " + board[attack.source].name +
               ", and so cannot attack from it.";
    }
    if (!board.neighbours(attack.source).contains(attack.target)) {
        return "No Road joins " + board[attack.source].name + " and " + board[attack.target].name +
               ".";
    }
    return std::nullopt;
}

Objection whyNotGive(const State& state, StrongholdId stronghold, Faction to) {
    const Board& board = *state.board;
    const std::string& name = board[stronghold].name;
    const auto* battle = state.position.in<BattlePhase>();
    if (state.position.in<OverPhase>() != nullptr) {
        return "The campaign is over, so its map stays as it is.";
    }
    if (state.position.held[to].contains(stronghold)) {
        return board[to].name + " already holds " + name + ".";
    }
    if (state.position.in<PrizePhase>() != nullptr) {
        return "A Prize of Battle is open. Finish that first, and then hand over " + name + ".";
    }
    if (battle != nullptr &&
        (stronghold == battle->attack.target || stronghold == battle->attack.source)) {
        return name + " is at stake in the pending battle. Wait for its result, or make a ruling.";
    }
    return std::nullopt;
}

Objection whyNotTake(const State& state, StrongholdId stronghold) {
    const Board& board = *state.board;
    const std::string& name = board[stronghold].name;
    if (Objection objection =
            unlessIn<PrizePhase>(state, name + " cannot be taken: no Prize of Battle is open.")) {
        return objection;
    }
    if (prizeChoices(board, state.position).contains(stronghold)) {
        return std::nullopt;
    }
    const PrizePhase& prize = *state.position.in<PrizePhase>();
    const Battle& battle = *state.battle;
    if (state.position.held[prize.victor].contains(stronghold)) {
        return battle.before[prize.victor].contains(stronghold)
                   ? board[prize.victor].name + " already holds " + name + "."
                   : name + " has already been gained in this battle.";
    }
    if (!prize.adjacent.contains(stronghold)) {
        return "No Road joins " + name + " to " + inWords(board.names(prizeChain(battle)), "or") +
               ". A choice must be adjacent to the victor's Stronghold in this battle, or to one "
               "gained in it.";
    }
    return name + " costs " + inShields(board.shields(stronghold)) + ", and the Prize has only " +
           std::to_string(prize.left.count) + " left.";
}

Objection whyNotDeadline(const State& state, const DeadlineOrder& order) {
    if (state.position.in<OverPhase>() != nullptr) {
        return "The campaign is over, so nothing is due.";
    }
    if (!order.date && !state.deadline) {
        return "There is no deadline to lift.";
    }
    if (order.wait == Wait::Attack && state.battleUnderWay()) {
        return "No attack is awaited. " + whatComesNext(state).plain();
    }
    return order.wait == Wait::Prize ? unlessIn<PrizePhase>(state, "No Prize of Battle is open.")
                                     : std::nullopt;
}

} // namespace thorns::crown
