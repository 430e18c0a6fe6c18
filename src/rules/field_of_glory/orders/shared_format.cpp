#include "core/overloaded.hpp"
#include "core/text/name_list.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/orders/shared_orders.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"

namespace thorns::field_of_glory {
namespace {

std::string timeWords(const std::optional<TimeOfDay>& time) {
    return time ? " " + timeOfDayText(*time) : "";
}

struct SharedFormatter {
    const Board& board;

    std::string operator()(const PlayerOrder& order) const {
        return "player " + board[order.faction].id + " " + order.name;
    }
    std::string operator()(const ReportOrder& order) const { return "report " + order.sentence; }
    std::string operator()(const PassOrder& /*order*/) const { return "pass"; }
    std::string operator()(const NoteOrder& order) const {
        return (order.battle ? "annotate " + battleWords(*order.battle) : "note ") + order.text;
    }
    std::string operator()(const LinkOrder& order) const {
        return "link " + (order.battle ? battleWords(*order.battle) : "") + order.address;
    }
    std::string operator()(const DeadlineOrder& order) const {
        return "deadline " + (order.date ? isoDate(*order.date) + timeWords(order.time) : "none") +
               (order.wait == Wait::Result
                    ? ""
                    : std::string(" for the ") + waitWords[indexOf(order.wait)]);
    }
    std::string operator()(const UsualLengthOrder& order) const {
        return "deadline usually " +
               (order.length ? counted(order.length->days, "day") + timeWords(order.length->time)
                             : "none");
    }
    std::string operator()(const SetOrder& order) const {
        return "set " + settingWord(order.setting) + " " +
               (order.text.empty() ? "none" : order.text);
    }
    std::string operator()(const TeamOrder& order) const {
        return "team " + board[order.faction].id + " " + listOfNames(order.names);
    }
    std::string operator()(const FieldOrder& order) const {
        return "field " + board[order.faction].id + " " + order.name;
    }
    std::string operator()(const GiveOrder& order) const {
        return "give " + board[order.stronghold].id + " to " + board[order.to].id + " because " +
               order.reason;
    }
    std::string operator()(const RoadOrder& order) const {
        return (order.change.added ? "road add " : "road remove ") + board[order.change.from].id +
               " " + board[order.change.to].id + (order.change.isBySea ? " by sea" : "");
    }
    std::string operator()(const StrongholdOrder& order) const {
        const auto* shields = std::get_if<Shields>(&order.change.to);
        return "stronghold " + board[order.change.id].id +
               (shields != nullptr ? " shields " + std::to_string(shields->count)
                                   : " name " + std::get<std::string>(order.change.to));
    }
};

} // namespace

std::string battleWords(BattleKey battle) {
    return std::to_string(battle.year) + " " + std::to_string(battle.number) + " ";
}

std::string rulingWords(const Board& board, std::optional<Faction> victor,
                        std::optional<std::array<int, 2>> numbers) {
    return (victor ? board[*victor].id + " wins" : "draw") +
           (numbers ? " " + std::to_string(numbers->front()) + "-" + std::to_string(numbers->back())
                    : "");
}

std::string formatShared(const Board& board, const SharedOrder& order) {
    return std::visit(SharedFormatter{board}, order);
}

std::string sharedStepName(const Board& board, const SharedOrder& order) {
    return std::visit(
        Overloaded{
            [](const ReportOrder& /*it*/) { return std::string("the result"); },
            [&](const PlayerOrder& it) { return "naming " + board[it.faction].name + "'s player"; },
            [](const PassOrder& /*it*/) { return std::string("declining to attack"); },
            [](const NoteOrder& /*it*/) { return std::string("the note"); },
            [](const LinkOrder& /*it*/) { return std::string("the link to a report"); },
            [](const UsualLengthOrder& /*it*/) {
                return std::string("the change of usual length");
            },
            [](const SetOrder& it) { return "the change of " + settingWord(it.setting); },
            [&](const TeamOrder& it) { return "naming " + board[it.faction].name + "'s team"; },
            [](const FieldOrder& it) { return "fielding " + it.name; },
            [&](const GiveOrder& it) { return "handing over " + board[it.stronghold].name; },
            [](const DeadlineOrder& /*it*/) { return std::string("the change of deadline"); },
            [&](const StrongholdOrder& it) { return "the change to " + board[it.change.id].name; },
            [&](const RoadOrder& it) {
                return (it.change.added ? "adding" : "removing") +
                       (" the Road between " + roadEnds(board, it.change)).plain();
            },
        },
        order);
}

} // namespace thorns::field_of_glory
