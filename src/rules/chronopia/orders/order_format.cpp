#include "core/json/scenario_reading.hpp"
#include "core/overloaded.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/orders/orders.hpp"
#include "rules/chronopia/record/explain.hpp"

namespace thorns::chronopia {
namespace {

/// A visitor of orders, and of their parts.
struct Writer {
    const Scenario& scenario;

    [[nodiscard]] std::string of(HexId hex) const { return scenario.world.grid.name(hex); }
    [[nodiscard]] std::string of(PlayerId player) const { return scenario[player].id; }
    [[nodiscard]] std::string of(ArmyId army) const {
        return of(army.player) + " " + std::to_string(army.number);
    }
    [[nodiscard]] std::string of(const UnitId& unit) const {
        return of(unit.player) + ": " + unit.name;
    }
    [[nodiscard]] static std::string of(EnumSet<Bearer> some, const std::string& after) {
        std::string text;
        for (const Bearer bearer : bearers) {
            if (some.contains(bearer)) {
                text.append(", ").append(wordFor(bearer, bearerWords)).append(after);
            }
        }
        return text;
    }
    [[nodiscard]] std::string of(const Loss& loss) const {
        return of(loss.unit) + ", lost " + std::to_string(loss.models) + of(loss.bearers, " lost") +
               (!loss.templeSurvives   ? ""
                : *loss.templeSurvives ? ", temple survives"
                                       : ", temple lost") +
               (loss.routedOnTwenty ? ", routed on 20" : "");
    }

    std::string operator()(Closing closing) const {
        constexpr std::array words{"done", "end", "run"};
        return wordFor(closing, words);
    }
    std::string operator()(const OptionOrder& it) const {
        return "option " + wordFor(it.option, optionWords) + (it.on ? " on" : " off");
    }
    std::string operator()(const MusterOrder& it) const {
        return "muster " + of(it.player) + ": " + formatRoster(it.units);
    }
    std::string operator()(const SpyOrder& it) const {
        return "spy for " + of(it.player) + " in " + of(it.hex);
    }
    std::string operator()(const ChooseOrder& it) const {
        return "choose " + wordFor(it.insight, insightWords);
    }
    std::string operator()(const RollOrder& it) const {
        std::string text = "roll";
        for (const int face : it.faces) {
            text += " " + std::to_string(face);
        }
        return text + (it.hex ? " in " + of(*it.hex) : "");
    }
    std::string operator()(const SplitOrder& it) const {
        return "split " + of(it.army) + ": " + joined(it.units, ", ");
    }
    std::string operator()(const MoveOrder& it) const {
        return "move " + of(it.army) + " to " + of(it.to);
    }
    std::string operator()(const JoinOrder& it) const {
        return "join " + of(it.army) + " and " + std::to_string(it.with.number);
    }
    std::string operator()(const MeetingOrder& it) const {
        constexpr std::array links{" in ", " from ", " in ", " ", " "};
        return wordFor(it.verb, meetingVerbs) + wordFor(it.verb, links) + of(it.hex);
    }
    std::string operator()(const ImprovementOrder& it) const {
        return wordFor(it.verb, improvementVerbs) + " " + nameOf(it.improvement) + " in " +
               of(it.hex);
    }
    std::string operator()(const RetreatOrder& it) const {
        return "retreat from " + of(it.hex) + " to " + of(it.to);
    }
    std::string operator()(const ResultOrder& it) const {
        const std::array<std::string, 4> outcomes{of(it.outcome.player) + " win",
                                                  of(it.outcome.player) + " break off", "draw",
                                                  std::to_string(it.outcome.points) + " through"};
        std::string text = "result " + of(it.hex) + ": " + outcomes[indexOf(it.outcome.kind)];
        for (const Loss& loss : it.losses) {
            text += "; " + of(loss);
        }
        return text;
    }
    std::string operator()(const ClaimOrder& it) const {
        return "claim " + joined(scenario.world.grid.names(it.hexes), ", ");
    }
    std::string operator()(const ExploreOrder& it) const { return "explore " + of(it.hex); }
    std::string operator()(const KeepOrder& it) const { return "keep " + std::to_string(it.total); }
    std::string operator()(const RecruitOrder& it) const {
        const auto* army = std::get_if<ArmyId>(&it.where);
        return "recruit " + (army != nullptr ? of(*army) : "in " + of(std::get<HexId>(it.where))) +
               ": " + formatRoster(it.units);
    }
    std::string operator()(const ReplaceOrder& it) const {
        return "replace " + of(it.unit) +
               (it.models > 0 ? ", " + counted(it.models, "model") : "") + of(it.bearers, "");
    }
    std::string operator()(const TempleOrder& it) const {
        return "temple " + of(it.unit) + of({it.bearer}, "");
    }
    std::string operator()(const TrainOrder& it) const {
        std::string text = "train " + of(it.unit);
        for (const StatGain& gain : it.gains) {
            text.append(", ").append(gain.stat).append(" ").append(std::to_string(gain.points));
        }
        return text + (it.ability.empty() ? "" : ", ability " + it.ability);
    }
    std::string operator()(const StudyOrder& it) const {
        return "study " + of(it.unit) + ", " + it.spell.name + " " + std::to_string(it.spell.cost);
    }
    std::string operator()(const GiveOrder& it) const {
        return "give " + of(it.unit) + ", " + it.item;
    }
    std::string operator()(const HireOrder& it) const {
        return "hire spy for " + of(it.player) + " in " + of(it.hex);
    }
    std::string operator()(const PlayerOrder& it) const {
        return "player " + of(it.player) + " " + it.name;
    }
    std::string operator()(const NoteOrder& it) const { return "note " + it.text; }
    std::string operator()(const SheetOrder& it) const {
        return "sheet " + of(it.player) + ": " +
               (!it.lines ? "none" : (it.lines->empty() ? "no orders" : joined(*it.lines, " # "))) +
               (it.unread.empty() ? "" : " # ? " + joined(it.unread, " # ? "));
    }
    std::string operator()(const TableOrder& it) const {
        return "table " + (it.fromTurn ? "from turn " + std::to_string(*it.fromTurn) + ": " : "") +
               it.change;
    }
    std::string operator()(const EnterOrder& it) const {
        return "enter " + scenario.peoples[it.people].id + (it.home ? " in " + of(*it.home) : "");
    }
    std::string operator()(const LeaveOrder& it) const { return "leave " + of(it.player); }
    std::string operator()(const DeadlineOrder& it) const {
        return "deadline " + (it.due ? dueAsTyped(*it.due) : "none");
    }
    std::string operator()(const RulingOrder::Spies& it) const {
        return "spies " + of(it.player) + " in " + of(it.hex) + " " + std::to_string(it.count);
    }
    std::string operator()(const RulingOrder::Item& it) const {
        return (it.added ? "item add " : "item remove ") + of(it.player) + ": " + it.name;
    }
    std::string operator()(const RulingOrder::Exploration& it) const {
        const bool isAmount = it.fact == RulingOrder::Exploration::Fact::Bonus;
        return wordFor(it.fact, factWords) + " " + of(it.hex) + " " +
               (isAmount ? std::to_string(it.value) : (it.value > 0 ? "yes" : "no"));
    }
    std::string operator()(const RulingOrder& it) const {
        return "ruling " + std::visit(*this, it.change) + " because " + it.reason;
    }

    std::string operator()(const RulingOrder::Points& it) const {
        return "points " + of(it.player) + " " + withSign(it.change);
    }
    std::string operator()(const RulingOrder::Holder& it) const {
        return "holder " + of(it.hex) + " " + (it.player ? of(*it.player) : "nobody");
    }
    std::string operator()(const RulingOrder::Ground& it) const {
        return "terrain " + of(it.hex) + " " + nameOf(it.terrain);
    }
    std::string operator()(const RulingOrder::Works& it) const {
        return (it.added ? "add " : "remove ") + nameOf(it.improvement) + " in " + of(it.hex);
    }
    std::string operator()(const RulingOrder::Place& it) const {
        return "move " + of(it.army) + " to " + of(it.hex);
    }
    std::string operator()(const RulingOrder::Units& it) const {
        return it.units.empty() ? "disband " + of(it.army)
                                : "roster " + of(it.army) + ": " + formatRoster(it.units);
    }
    std::string operator()(const RulingOrder::NewArmy& it) const {
        return "army " + of(it.player) + " in " + of(it.hex) + ": " + formatRoster(it.units);
    }
};

} // namespace

std::string formatOrder(const Scenario& scenario, const Order& order) {
    return std::visit(Writer{scenario}, order);
}

std::string stepName(const State& state, const Order& order) {
    using Name = std::string;
    return std::visit(
        Overloaded{
            [&](Closing it) -> Name {
                return it == Closing::Run
                           ? "the running of the turn"
                           : "the end of " +
                                 (it == Closing::End ? "the campaign" : nameOf(state.phase));
            },
            [&](const OptionOrder& it) { return "the switch for " + nameOf(it.option); },
            [&](const MusterOrder& it) { return "the starting army of " + state.the(it.player); },
            [&](const SpyOrder& it) { return "the mission in " + state.name(it.hex); },
            [&](const ChooseOrder&) -> Name { return "the spy's choice"; },
            [&](const RollOrder&) -> Name { return "the roll"; },
            [&](const SplitOrder& it) { return "the split of " + state.name(it.army); },
            [&](const MoveOrder& it) { return "the move of " + state.name(it.army); },
            [&](const JoinOrder& it) { return "the joining of " + state.name(it.with); },
            [&](const MeetingOrder& it) { return "the choice in " + state.name(it.hex); },
            [&](const ImprovementOrder& it) {
                constexpr std::array deeds{"the ", "the raid on the ", "the destruction of the "};
                return wordFor(it.verb, deeds) + nameOf(it.improvement) + " in " +
                       state.name(it.hex);
            },
            [&](const RetreatOrder& it) { return "the retreat to " + state.name(it.to); },
            [&](const ResultOrder& it) { return "the result in " + state.name(it.hex); },
            [&](const ClaimOrder& it) {
                return it.hexes.size() == 1 ? "the claim of " + state.name(it.hexes.front())
                                            : "the claims";
            },
            [&](const ExploreOrder& it) { return "the exploration of " + state.name(it.hex); },
            [&](const KeepOrder&) -> Name { return "the choice of dice"; },
            [&](const RecruitOrder&) -> Name { return "the new troops"; },
            [&](const ReplaceOrder& it) { return "the replacements for " + it.unit.name; },
            [&](const TempleOrder& it) { return "the temple " + wordFor(it.bearer, bearerWords); },
            [&](const TrainOrder& it) { return "the training of " + it.unit.name; },
            [&](const StudyOrder& it) { return "the studies of " + it.unit.name; },
            [&](const GiveOrder& it) { return "the gift to " + it.unit.name; },
            [&](const HireOrder& it) { return "the spy in " + state.name(it.hex); },
            [&](const PlayerOrder&) -> Name { return "the change of player"; },
            [&](const SheetOrder& it) { return "the order sheet of " + state.the(it.player); },
            [&](const TableOrder&) -> Name { return "the change of a table"; },
            [&](const EnterOrder&) -> Name { return "the new player"; },
            [&](const LeaveOrder& it) { return "the leaving of " + state.the(it.player); },
            [&](const DeadlineOrder&) -> Name { return "the deadline"; },
            [&](const NoteOrder&) -> Name { return "the note"; },
            [&](const RulingOrder&) -> Name { return "the ruling"; }},
        order);
}

} // namespace thorns::chronopia
