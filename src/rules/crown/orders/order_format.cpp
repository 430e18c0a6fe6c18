#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/orders/orders.hpp"

namespace thorns::crown {
namespace {

std::string keptWords(std::optional<Shields> prize) {
    return prize ? " keeping " + counted(prize->count, "Shield") : "";
}

struct OrderFormatter {
    const Board& board;

    std::string operator()(const SharedOrder& order) const { return formatShared(board, order); }
    std::string operator()(const StartOrder& order) const {
        return "start " + std::to_string(order.year) + "; " + board[order.holder].id + " holds " +
               joined(idsOf(board, order.held), ", ") + "; " + board[order.attacker].id +
               " attacks" +
               (order.defenderHasFailed ? "; " + board[enemyOf(order.attacker)].id + " has failed"
                                        : "");
    }
    std::string operator()(const FirstOrder& order) const {
        return "first" + (order.faction ? " " + board[*order.faction].id : "") +
               (!order.faction || order.wonLot ? " by lot" : "");
    }
    std::string operator()(const AttackOrder& order) const {
        return "attack " + board[order.attack.target].id + " from " + board[order.attack.source].id;
    }
    std::string operator()(const DiceOrder& order) const {
        return "dice " + std::to_string(order.dice.first) +
               (order.dice.second ? " " + std::to_string(*order.dice.second) : "") +
               (order.address.empty() ? "" : " " + order.address);
    }
    std::string operator()(const TerrainOrder& order) const {
        if (!order.type) {
            return "terrain unrecorded";
        }
        return "terrain " + nameOf(board.scenario().mapTypes, *order.type) +
               (order.asLogged ? " as logged" : "");
    }
    std::string operator()(const ResultOrder& order) const {
        const Faction ahead =
            order.score.leadOf(Faction::First) >= 0 ? Faction::First : Faction::Second;
        return "result " + board[ahead].id + " " + std::to_string(order.score.inflicted[ahead]) +
               "-" + std::to_string(order.score.inflicted[enemyOf(ahead)]) +
               keptWords(order.keptPrize);
    }
    std::string operator()(const RuleOrder& order) const {
        return "rule " + rulingWords(board, order.victor, order.numbers) +
               keptWords(order.keptPrize) + " because " + order.reason;
    }
    std::string operator()(const TakeOrder& order) const {
        const std::vector<std::string> ids = idsOf(board, order.strongholds);
        return "take " + (ids.empty() ? "nothing more" : joined(ids, ", "));
    }
    std::string operator()(const DoneOrder& /*order*/) const { return "done"; }
    std::string operator()(const FoughtOrder& order) const {
        return (*this)(FieldOrder{order.faction, order.name});
    }
    std::string operator()(const ProgramOrder& order) const {
        const auto [first, second] = order.plays.values;
        if (first == second) {
            return first ? "program plays both" : "program plays none";
        }
        return "program plays " + board[first ? Faction::First : Faction::Second].id;
    }
    std::string operator()(const AlliesOrder& order) const {
        return "allies " + board[order.faction].id + " " +
               (order.ally ? board[*order.ally].id : "none");
    }
    std::string operator()(const CorrectOrder& order) const {
        std::vector<std::string> clauses;
        if (order.field) {
            const auto* dice = std::get_if<DiceOrder>(&*order.field);
            // A space ends an address, which may have a ; of its own.
            clauses.push_back(std::visit(*this, *order.field) +
                              (dice != nullptr && !dice->address.empty() ? " " : ""));
        }
        for (const Faction faction : bothSides) {
            if (!order.fought[faction].empty()) {
                clauses.push_back((*this)(FoughtOrder{faction, order.fought[faction]}));
            }
        }
        if (order.take) {
            clauses.push_back((*this)(*order.take));
        }
        if (order.done) {
            clauses.emplace_back("done");
        }
        if (order.dropsLaterSteps) {
            clauses.emplace_back("drop later steps");
        }
        if (order.keepsMap) {
            clauses.emplace_back("keep the map");
        }
        // Last, since a ruling's reason runs to the end of the line.
        if (order.result) {
            clauses.push_back(std::visit(*this, *order.result));
        }
        return "correct " + battleWords(order.battle) + std::string(trimmed(joined(clauses, "; ")));
    }
};

} // namespace

std::string formatOrder(const Board& board, const Order& order) {
    return std::visit(OrderFormatter{board}, order);
}

} // namespace thorns::crown
