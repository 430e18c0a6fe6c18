#include "core/text/strings.hpp"
#include "rules/crown/orders/orders.hpp"

namespace thorns::crown {
namespace {

struct OrderFormatter {
    const Board& board;

    std::string operator()(const PlayerOrder& order) const {
        return "player " + board[order.faction].id + " " + order.name;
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
               (order.dice.second ? " " + std::to_string(*order.dice.second) : "");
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
               "-" + std::to_string(order.score.inflicted[enemyOf(ahead)]);
    }
    std::string operator()(const ReportOrder& order) const { return "report " + order.sentence; }
    std::string operator()(const RuleOrder& order) const {
        std::string text = "rule " + (order.victor ? board[*order.victor].id + " wins" : "draw");
        if (order.numbers) {
            text += " " + std::to_string(order.numbers->front()) + "-" +
                    std::to_string(order.numbers->back());
        }
        return text + " because " + order.reason;
    }
    std::string operator()(const TakeOrder& order) const {
        std::vector<std::string> ids;
        for (const StrongholdId id : order.strongholds) {
            ids.push_back(board[id].id);
        }
        return "take " + (ids.empty() ? "nothing more" : joined(ids, ", "));
    }
    std::string operator()(const DoneOrder& /*order*/) const { return "done"; }
    std::string operator()(const PassOrder& /*order*/) const { return "pass"; }
    std::string operator()(const NoteOrder& order) const { return "note " + order.text; }
    std::string operator()(const DeadlineOrder& order) const {
        return "deadline " + (order.date ? isoDate(*order.date) : "none");
    }
    std::string operator()(const RoadOrder& order) const {
        return (order.change.added ? "road add " : "road remove ") + board[order.change.from].id +
               " " + board[order.change.to].id;
    }
    std::string operator()(const CorrectOrder& order) const {
        std::vector<std::string> clauses;
        if (order.field) {
            clauses.push_back(std::visit(*this, *order.field));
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
        // Last, since a ruling's reason runs to the end of the line.
        if (order.result) {
            clauses.push_back(std::visit(*this, *order.result));
        }
        return "correct " + std::to_string(order.battle.year) + " " +
               std::to_string(order.battle.number) + " " + joined(clauses, "; ");
    }
};

} // namespace

std::string formatOrder(const Board& board, const Order& order) {
    return std::visit(OrderFormatter{board}, order);
}

} // namespace thorns::crown
