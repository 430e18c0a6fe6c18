#include "rules/crown/advice/suggestion.hpp"

#include "core/text/wording.hpp"
#include "rules/crown/advice/greedy.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/play/sequence.hpp"

namespace thorns::crown {
namespace {

/// The name of the capital that Greedy heads for.
const std::string& goalOf(const Board& board, const Holdings& held, Faction faction) {
    const bool hasOwn = held[faction].contains(board.capitalOf(faction));
    return board[board.capitalOf(hasOwn ? enemyOf(faction) : faction)].name;
}

Suggestion attackFor(const Board& board, const Position& position, Faction attacker) {
    const Greedy greedy(board);
    const std::string& name = board[attacker].name;
    if (greedy.passes(position)) {
        return {formatOrder(board, PassOrder{}), name + " passes, since that wins the campaign."};
    }
    const Attack attack = greedy.attack(position.held, attacker);
    const auto count = static_cast<int>(legalAttacks(board, position.held, attacker).size());
    const std::string reason = count == 1
                                   ? "no other attack is possible"
                                   : "of " + counted(count, "possible attack") +
                                         ", it gains most for what it risks, on the way to " +
                                         goalOf(board, position.held, attacker);
    return {formatOrder(board, AttackOrder{attack}),
            name + " attacks " + attackRoute(board, attack).plain() + ": " + reason +
                ". It stakes " + inShields(board.shields(attack.source)) + " against " +
                std::to_string(board.shields(attack.target).count) + "."};
}

Suggestion prizeFor(const Board& board, Position position) {
    const Greedy greedy(board);
    const PrizePhase prize = *position.in<PrizePhase>();
    const std::string goal = goalOf(board, position.held, prize.victor);
    TakeOrder order;
    Shields spent;
    while (position.in<PrizePhase>() != nullptr) {
        order.strongholds.push_back(greedy.choice(position));
        spent = spent + board.shields(order.strongholds.back());
        position = afterTaking(board, position, order.strongholds.back());
    }
    return {formatOrder(board, order),
            board[prize.victor].name + " takes " + inWords(board.names(order.strongholds)) +
                ", for " + std::to_string(spent.count) + " of the " + inShields(prize.left) +
                " left: it wastes as little as it can, and heads for " + goal + "."};
}

} // namespace

std::optional<Suggestion> suggestionFor(const State& state) {
    const Board& board = *state.board;
    if (const auto* turn = state.position.in<AttackPhase>()) {
        return attackFor(board, state.position, turn->attacker);
    }
    if (state.position.in<PrizePhase>() != nullptr) {
        return prizeFor(board, state.position);
    }
    if (state.position.in<InitiativePhase>() != nullptr) {
        return Suggestion{formatOrder(board, FirstOrder{}),
                          "Shields are level, and a lot favours neither side."};
    }
    return std::nullopt;
}

} // namespace thorns::crown
