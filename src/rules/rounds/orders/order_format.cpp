#include "core/overloaded.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/rounds/orders/orders.hpp"

namespace thorns::rounds {
namespace {

/// " in midford red 61-53". A comma keeps "in york, castle ..." from meaning York Castle.
std::string inTarget(const Board& board, StrongholdId target, const std::string& rest) {
    const std::string start = folded(board[target].id + " " + std::string(firstWord(rest).word));
    const bool runsOn =
        std::ranges::any_of(board.scenario().strongholds, [&](const Stronghold& other) {
            return std::ranges::any_of(spellingsOf(other), [&](const std::string& it) {
                return it.find_first_of(" -_") != std::string::npos &&
                       folded(it).starts_with(start);
            });
        });
    return " in " + board[target].id + (runsOn ? ", " : " ") + rest;
}

} // namespace

std::string formatOrder(const Board& board, const Order& order) {
    return std::visit(
        Overloaded{
            [&](const SequenceOrder& it) {
                std::vector<std::string> ids;
                for (const Faction faction : it.factions) {
                    ids.push_back(board[faction].id);
                }
                return "order " + (ids.empty() ? "by lot" : joined(ids, ", "));
            },
            [&](const AttackOrder& it) {
                return "attack " + board[it.attack.target].id + " from " +
                       board[it.attack.source].id + (it.reason.empty() ? "" : " because ") +
                       it.reason;
            },
            [&](const ResultOrder& it) {
                return "result" +
                       inTarget(board, it.target,
                                board[it.faction].id + " " + std::to_string(it.numbers[0]) + "-" +
                                    std::to_string(it.numbers[1]));
            },
            [&](const RuleOrder& it) {
                return "rule" +
                       inTarget(board, it.target, rulingWords(board, it.victor, it.numbers)) +
                       " because " + it.reason;
            },
            [&](const FighterOrder& it) {
                return "field" +
                       inTarget(board, it.target, board[it.field.faction].id + " " + it.field.name);
            },
            [&](const TerrainOrder& it) { return "terrain" + inTarget(board, it.target, it.name); },
            [&](const ArmyOrder& it) {
                return "army" + inTarget(board, it.target, board[it.faction].id) + " " +
                       (it.name.empty() ? "none" : it.name);
            },
            [&](const CountOrder& it) {
                return "count " + board[it.faction].id + " " +
                       board.scenario().counters[it.counter] + " " + withSign(it.change) +
                       " because " + it.reason;
            },
            [&](const auto& shared) { return formatShared(board, shared); },
        },
        order);
}

std::string stepName(const Board& board, const Order& order) {
    return std::visit(
        Overloaded{
            [](const SequenceOrder& /*it*/) { return std::string("the round's order"); },
            [&](const AttackOrder& it) { return "the attack on " + board[it.attack.target].name; },
            [&](const ResultOrder& it) { return "the result at " + board[it.target].name; },
            [&](const RuleOrder& it) { return "the ruling at " + board[it.target].name; },
            [&](const FighterOrder& it) { return sharedStepName(board, it.field); },
            [&](const TerrainOrder& it) { return "the map type at " + board[it.target].name; },
            [&](const ArmyOrder& it) { return "the change of army at " + board[it.target].name; },
            [&](const CountOrder& it) {
                return "the change of " + board.scenario().counters[it.counter];
            },
            [&](const auto& shared) { return sharedStepName(board, shared); },
        },
        order);
}

Order orderFor(const Battle& battle, const Decision& decision) {
    const std::optional<Faction> side = decision.verdict.victor;
    const Faction first = battle.sides[side.value_or(attacking)].faction;
    if (decision.ruling.empty()) {
        return ResultOrder{battle.attack.target, first, *numbersOf(decision, attacking)};
    }
    return RuleOrder{battle.attack.target, side ? std::optional(first) : std::nullopt,
                     numbersOf(decision, attacking), decision.ruling};
}

std::optional<StrongholdId> battleNamedBy(const Order& order) {
    return std::visit(
        [](const auto& it) -> std::optional<StrongholdId> {
            if constexpr (requires { it.target; }) {
                return it.target;
            } else {
                return std::nullopt;
            }
        },
        order);
}

} // namespace thorns::rounds
