#include "rules/chronopia/orders/sheet_line.hpp"

#include "core/campaign/order_text.hpp"
#include "core/overloaded.hpp"
#include "core/text/wording.hpp"

namespace thorns::chronopia {
namespace {

/// The player whom an order names, if it names one.
std::optional<PlayerId> playerNamedIn(const Order& order) {
    return std::visit(
        []<class It>(const It& it) -> std::optional<PlayerId> {
            if constexpr (requires { it.army.player; }) {
                return it.army.player;
            } else if constexpr (requires { it.unit.player; }) {
                return it.unit.player;
            } else if constexpr (requires { it.player; }) {
                return it.player;
            } else if constexpr (std::is_same_v<It, RecruitOrder>) {
                const auto* army = std::get_if<ArmyId>(&it.where);
                return army != nullptr ? std::optional(army->player) : std::nullopt;
            } else {
                return std::nullopt;
            }
        },
        order);
}

/// With the people's id where the usual words have it. Empty where they have none.
std::string withPeople(const std::string& verb, std::string_view rest, const std::string& people) {
    const auto isOneOf = [&](std::initializer_list<std::string_view> verbs) {
        return std::ranges::count(verbs, verb) > 0;
    };
    const std::string_view numbered = withoutFirstWord("army", withoutFirstWord("my", rest));
    if (isOneOf({"move", "split", "join", "recruit"}) && wholeNumber(numbered.substr(0, 1))) {
        return joined({verb, people, std::string(numbered)}, " ");
    }
    if (isOneOf({"spy", "hire"}) && !cutAt(rest, "for")) {
        const std::string_view where = withoutFirstWord("spy", withoutFirstWord("a", rest));
        if (folded(firstWord(where).word) != "in") {
            throw Refusal(verb == "spy" ? "Write it as in: spy in C4."
                                        : "Write a line for each spy, as in: hire spy in C4.");
        }
        return joined({verb, "for", people, std::string(where)}, " ");
    }
    if (isOneOf({"muster", "replace", "temple", "train", "study", "give"}) &&
        (rest.find(':') == std::string_view::npos || rest.starts_with(':'))) {
        return joined({verb, people + ":", std::string(rest.substr(rest.starts_with(':') ? 1 : 0))},
                      " ");
    }
    return {};
}

bool opensCondition(std::string_view word) {
    return folded(word) == "if" || folded(word) == "when";
}

SheetLine::When conditionNamed(std::string_view written) {
    const std::string word = folded(replaced(replaced(std::string(written), ":", ""), ",", ""));
    if (word != "attacking" && word != "attacked" && word != "defending") {
        throw Refusal("A sheet knows two conditions. Write them as in: if attacked: withdraw, or: "
                      "if attacking: fight.");
    }
    return word == "attacking" ? SheetLine::When::Attacking : SheetLine::When::Attacked;
}

/// It may stand before a choice or after it.
SheetLine::When takeCondition(std::string_view& text) {
    if (opensCondition(firstWord(text).word)) {
        const auto [condition, choice] = firstWord(firstWord(text).rest);
        text = choice;
        return conditionNamed(condition);
    }
    if (!isChoiceWithCondition(text)) {
        return SheetLine::When::Always;
    }
    const auto [rest, condition] = cutLastWord(text);
    const auto [choice, opening] = cutLastWord(rest);
    text = choice.substr(0, choice.find_last_not_of(',') + 1);
    return conditionNamed(opensCondition(opening) ? condition : "");
}

} // namespace

bool isChoiceWithCondition(std::string_view text) {
    const std::string verb = folded(text.substr(0, text.find_first_of(" \t,")));
    return (std::ranges::count(meetingVerbs, verb) > 0 || verb == "raid" || verb == "retreat") &&
           (cutAt(text, "if") || cutAt(text, "when") || cutAt(text, "unless"));
}

std::optional<Phase> SheetLine::phase() const {
    using Maybe = std::optional<Phase>;
    return std::visit(Overloaded{[](const MusterOrder&) -> Maybe { return Phase::Mustering; },
                                 [](const SpyOrder&) -> Maybe { return Phase::Spying; },
                                 [](const SplitOrder&) -> Maybe { return Phase::Splitting; },
                                 [](const MoveOrder&) -> Maybe { return Phase::Movement; },
                                 [](const JoinOrder&) -> Maybe { return Phase::Joining; },
                                 [](const ClaimOrder&) -> Maybe { return Phase::Claiming; },
                                 [](const ExploreOrder&) -> Maybe { return Phase::Claiming; },
                                 [](const ImprovementOrder& it) -> Maybe {
                                     using enum ImprovementOrder::Verb;
                                     return it.verb == Raid ? Maybe()
                                                            : (it.verb == Build ? Phase::Spending
                                                                                : Phase::Claiming);
                                 },
                                 [](const MeetingOrder&) { return Maybe(); },
                                 [](const RetreatOrder&) { return Maybe(); },
                                 [](const ChooseOrder&) { return Maybe(); },
                                 [](const KeepOrder&) { return Maybe(); },
                                 [](const auto& /*purchase*/) -> Maybe { return Phase::Spending; }},
                      order);
}

const std::vector<std::string>& sheetVerbs() {
    static const std::vector<std::string> verbs{
        "muster",   "spy",     "choose",  "split",   "move",    "join",    "fight",
        "withdraw", "shelter", "assault", "contest", "raid",    "destroy", "retreat",
        "claim",    "explore", "keep",    "build",   "recruit", "replace", "temple",
        "train",    "study",   "give",    "hire",    "if",      "when"};
    return verbs;
}

SheetLine parseSheetLine(const Scenario& scenario, PlayerId player, std::string_view text) {
    text = withoutFirstWord("please", text);
    if (const std::optional<Halves> march = cutAt(text, "moves");
        march && folded(firstWord(text).word) == "army" &&
        wholeNumber(firstWord(march->before).rest)) {
        return parseSheetLine(
            scenario, player,
            joined({"move", std::string(march->before), std::string(march->after)}, " "));
    }
    const SheetLine::When when = takeCondition(text);
    const std::size_t end = std::min(text.find_first_of(" \t:"), text.size());
    const std::string verb = folded(text.substr(0, end));
    const std::string_view rest = trimmed(text.substr(end));
    if (std::ranges::count(sheetVerbs(), verb) == 0) {
        const std::optional<std::size_t> nearest = nearestName(verb, sheetVerbs());
        throw Refusal(inQuotes(verb) + " is no order of a player." +
                      (nearest ? " Did you mean " + sheetVerbs()[*nearest] + "?" : ""));
    }
    SheetLine line{Closing::Done, false, when};
    if (const auto choice = std::ranges::find(meetingVerbs, verb);
        choice != meetingVerbs.end() && rest.empty()) {
        line = {MeetingOrder{static_cast<MeetingOrder::Verb>(choice - meetingVerbs.begin())}, true,
                when};
    } else if (verb == "keep") {
        const std::string which = folded(withoutFirstWord("the", rest));
        if (which != "highest" && which != "lowest") {
            throw Refusal("Write it as: keep highest, or: keep lowest.");
        }
        line.order = KeepOrder{which == "highest" ? highestTotal : 0};
    } else {
        const std::string full = withPeople(verb, rest, scenario[player].id);
        line.order = parseOrder(scenario, full.empty() ? text : full);
    }
    if (const PlayerId named = playerNamedIn(line.order).value_or(player); named != player) {
        throw Refusal("That is an order of the " + scenario[named].name +
                      ", and this is the sheet of the " + scenario[player].name + ".");
    }
    if (when != SheetLine::When::Always && line.phase()) {
        throw Refusal("Only a choice in a meeting can depend on who attacks.");
    }
    return line;
}

OrderSheet sheetOf(const Scenario& scenario, const SheetOrder& order) {
    if (order.lines->size() > OrderSheet::mostLines) {
        throw Refusal("A sheet can have " + grouped(OrderSheet::mostLines) + " orders at most.");
    }
    OrderSheet::Received received{{}, {}, order.unread};
    for (const std::string& text : *order.lines) {
        const auto line =
            std::make_shared<const SheetLine>(parseSheetLine(scenario, order.player, text));
        received.lines.push_back(formatSheetLine(scenario, *line));
        received.parsed.push_back(line);
    }
    return {std::make_shared<const OrderSheet::Received>(std::move(received))};
}

std::string formatSheetLine(const Scenario& scenario, const SheetLine& line) {
    if (const auto* keep = std::get_if<KeepOrder>(&line.order)) {
        return keep->total == highestTotal ? "keep highest" : "keep lowest";
    }
    constexpr std::array conditions{"", "if attacking: ", "if attacked: "};
    const std::string order = formatOrder(scenario, line.order);
    return conditions[indexOf(line.when)] +
           (line.anywhere ? std::string(firstWord(order).word) : order);
}

} // namespace thorns::chronopia
