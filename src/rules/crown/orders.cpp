#include "rules/crown/orders.hpp"

#include "core/overloaded.hpp"
#include "core/refusal.hpp"
#include "core/text.hpp"
#include "rules/crown/names.hpp"

namespace thorns::crown {
namespace {

/// Thrown where the words after a verb have the wrong shape. parseOrder adds the right one.
struct WrongShape {};

std::string_view required(std::string_view words) {
    if (words.empty()) {
        throw WrongShape{};
    }
    return words;
}

/// The text between the starts of two views into the same line.
std::string_view upTo(std::string_view text, std::string_view later) {
    return trimmed(text.substr(0, static_cast<std::size_t>(later.data() - text.data())));
}

struct FactionAndRest {
    Faction faction;
    std::string_view rest;
};

/// A faction's name may have several words.
FactionAndRest leadingFaction(const Board& board, std::string_view words) {
    constexpr std::size_t longestFactionName = 240;
    for (FirstWord cut = firstWord(required(words)); !cut.rest.empty(); cut = firstWord(cut.rest)) {
        const std::string_view name = upTo(words, cut.rest);
        if (const auto faction = findFaction(board, name)) {
            return {*faction, cut.rest};
        }
        if (name.size() > longestFactionName) {
            break;
        }
    }
    const FirstWord cut = firstWord(words);
    if (cut.rest.empty() || findFaction(board, words)) {
        throw WrongShape{};
    }
    return {factionNamed(board, cut.word), cut.rest};
}

Order parsePlayer(const Board& board, std::string_view words) {
    const auto [faction, name] = leadingFaction(board, words);
    return PlayerOrder{faction, checkedLine(name, "A player's name", PlayerOrder::longestName)};
}

/// Takes some last words off, if they are there.
bool dropEnding(std::string& words, std::string_view ending) {
    const bool there = words.ends_with(ending);
    words = trimmed(std::string_view(words).substr(0, words.size() - (there ? ending.size() : 0)));
    return there;
}

Order parseFirst(const Board& board, std::string_view words) {
    std::string name = folded(required(words));
    if (!dropEnding(name, "by lot")) {
        return FirstOrder{factionNamed(board, words)};
    }
    return name.empty() ? FirstOrder{} : FirstOrder{factionNamed(board, name), true};
}

Order parseAttack(const Board& board, std::string_view words) {
    for (FirstWord cut = firstWord(firstWord(words).rest); !cut.rest.empty();
         cut = firstWord(cut.rest)) {
        if (folded(cut.word) == "from") {
            return AttackOrder{
                {strongholdNamed(board, upTo(words, cut.word)), strongholdNamed(board, cut.rest)}};
        }
    }
    throw WrongShape{};
}

Order parseDice(const Board& /*board*/, std::string_view words) {
    const std::string spaced = replaced(std::string(words), ",", " ");
    const auto [firstText, secondText] = firstWord(spaced);
    const std::optional<int> first = wholeNumber(firstText);
    const std::optional<int> second = wholeNumber(secondText);
    if (!first || (!second && !secondText.empty())) {
        throw WrongShape{};
    }
    return DiceOrder{{*first, second}};
}

Order parseTerrain(const Board& board, std::string_view words) {
    std::string name = folded(required(words));
    if (name == "unrecorded") {
        return TerrainOrder{};
    }
    const bool asLogged = dropEnding(name, "as logged");
    return TerrainOrder{mapTypeNamed(board, asLogged ? name : words), asLogged};
}

std::array<int, 2> twoNumbers(std::string_view numbers) {
    // Word and phones turn a typed hyphen into a dash.
    const std::string plain =
        replaced(replaced(replaced(std::string(numbers), "–", "-"), "—", "-"), "%", "");
    const std::vector<std::string_view> parts = split(plain, '-');
    if (parts.size() != 2 || !wholeNumber(parts[0]) || !wholeNumber(parts[1])) {
        throw WrongShape{};
    }
    return {*wholeNumber(parts[0]), *wholeNumber(parts[1])};
}

Order parseResult(const Board& board, std::string_view words) {
    const auto [faction, numbers] = leadingFaction(board, words);
    const auto [inflicted, suffered] = twoNumbers(numbers);
    return ResultOrder{Score::of(faction, inflicted, suffered)};
}

Order parseReport(const Board& /*board*/, std::string_view words) {
    return ReportOrder{std::string(required(words))};
}

Order parseRule(const Board& board, std::string_view words) {
    FirstWord because = firstWord(words);
    while (folded(required(because.word)) != "because") {
        because = firstWord(because.rest);
    }
    RuleOrder order{std::nullopt, std::nullopt,
                    checkedLine(because.rest, "The reason for a ruling", longestRemark)};
    FirstWord verdict = firstWord(upTo(words, because.word));
    if (folded(verdict.word) != "draw") {
        const auto [victor, rest] = leadingFaction(board, upTo(words, because.word));
        order.victor = victor;
        verdict = firstWord(rest);
        if (folded(verdict.word) != "wins") {
            throw WrongShape{};
        }
    }
    if (!verdict.rest.empty()) {
        order.numbers = twoNumbers(verdict.rest);
    }
    return order;
}

Order parseNote(const Board& /*board*/, std::string_view words) {
    return NoteOrder{checkedLine(words, "A note", longestRemark)};
}

Order parseDeadline(const Board& /*board*/, std::string_view words) {
    const std::optional<Date> date = parseDate(replaced(std::string(words), "–", "-"));
    if (!date && folded(words) != "none") {
        throw WrongShape{};
    }
    return DeadlineOrder{date};
}

Order parseRoad(const Board& board, std::string_view words) {
    const auto [verb, ends] = firstWord(words);
    if (folded(verb) != "add" && folded(verb) != "remove") {
        throw WrongShape{};
    }
    const auto [from, to] = twoStrongholdsNamed(board, required(ends));
    return RoadOrder{{folded(verb) == "add", from, to}};
}

void addClause(CorrectOrder& order, const Order& clause) {
    const auto once = [](auto& slot, const auto& value) {
        if (slot) {
            throw Refusal(
                "A correction takes one map type, one result and one list of Strongholds.");
        }
        slot = value;
    };
    std::visit(Overloaded{[&](const DiceOrder& it) { once(order.field, it); },
                          [&](const TerrainOrder& it) { once(order.field, it); },
                          [&](const ResultOrder& it) { once(order.result, it); },
                          [&](const RuleOrder& it) { once(order.result, it); },
                          [&](const TakeOrder& it) { once(order.take, it); },
                          [&](const DoneOrder& /*it*/) { order.done = true; },
                          [](const auto& /*other*/) { throw WrongShape{}; }},
               clause);
}

Order parseCorrect(const Board& board, std::string_view words) {
    const FirstWord year = firstWord(words);
    const FirstWord number = firstWord(year.rest);
    if (!wholeNumber(year.word) || !wholeNumber(number.word)) {
        throw WrongShape{};
    }
    CorrectOrder order;
    order.battle = {*wholeNumber(year.word), *wholeNumber(number.word)};
    for (std::string_view rest = required(number.rest); !rest.empty() && !rest.starts_with('#');) {
        const std::string verb = folded(firstWord(rest).word);
        const std::string_view clause =
            verb == "rule" ? rest : rest.substr(0, rest.find_first_of(";#"));
        if (folded(clause) == "drop later steps") {
            order.dropsLaterSteps = true;
        } else if (verb == "correct") {
            throw WrongShape{};
        } else {
            addClause(order, parseOrder(board, required(trimmed(clause))));
        }
        rest.remove_prefix(clause.size());
        rest = trimmed(rest.substr(rest.starts_with(';') ? 1 : 0));
    }
    if (order.done && !order.take) {
        order.take.emplace();
    }
    return order;
}

Order parseTake(const Board& board, std::string_view words) {
    TakeOrder order;
    if (folded(words) == "nothing more") {
        return order;
    }
    for (const std::string_view name : split(words, ',')) {
        order.strongholds.push_back(strongholdNamed(board, required(name)));
    }
    return order;
}

template <class Bare>
Order parseBare(const Board& /*board*/, std::string_view words) {
    if (!words.empty()) {
        throw WrongShape{};
    }
    return Bare{};
}

struct Verb {
    std::string_view word;
    Order (*parse)(const Board&, std::string_view);
    std::string_view shape;
    /// Free text runs to the end of the line, so a # in it starts no comment.
    bool endsInFreeText = false;
};

constexpr std::array verbs{
    Verb{"player", parsePlayer, "player FACTION NAME", true},
    Verb{"first", parseFirst, "first FACTION, or: first by lot"},
    Verb{"attack", parseAttack, "attack TARGET from SOURCE"},
    Verb{"dice", parseDice, "dice 2 7, or with one die: dice 9"},
    Verb{"terrain", parseTerrain, "terrain MAP TYPE"},
    Verb{"result", parseResult, "result FACTION 61-53, in whole numbers from 0 to 100"},
    Verb{"take", parseTake, "take STRONGHOLD, STRONGHOLD"},
    Verb{"done", parseBare<DoneOrder>, "done"},
    Verb{"pass", parseBare<PassOrder>, "pass"},
    Verb{"report", parseReport, "report TEXT, as in: report Amalric wins 62-47", true},
    Verb{"rule", parseRule, "rule FACTION wins 40-15 because REASON, or: rule draw because REASON",
         true},
    Verb{"note", parseNote, "note TEXT", true},
    Verb{"deadline", parseDeadline,
         "deadline 2027-01-31, with a real year, month and day, or: deadline none"},
    Verb{"road", parseRoad,
         "road add STRONGHOLD STRONGHOLD, or: road remove STRONGHOLD STRONGHOLD"},
    Verb{"correct", parseCorrect,
         "correct YEAR BATTLE and then dice, terrain, result, rule, take or done, with ; between "
         "them",
         true},
};

[[noreturn]] void refuseVerb(std::string_view word) {
    std::vector<std::string> known;
    known.reserve(verbs.size());
    for (const Verb& verb : verbs) {
        known.emplace_back(verb.word);
    }
    const auto nearest = nearestName(word, known);
    throw Refusal(inQuotes(word) + " is not an order. " +
                  (nearest ? "Did you mean " + known[*nearest] + "?"
                           : "The orders are " + inWords(known) + "."));
}

} // namespace

Order parseOrder(const Board& board, std::string_view text) {
    const auto [word, rest] = firstWord(text);
    for (const Verb& verb : verbs) {
        if (folded(word) == verb.word) {
            try {
                return verb.parse(
                    board, verb.endsInFreeText ? rest : trimmed(rest.substr(0, rest.find('#'))));
            } catch (const WrongShape&) {
                throw Refusal(inQuotes(trimmed(text)) +
                              " cannot be read. Write it as: " + std::string(verb.shape) + ".");
            }
        }
    }
    refuseVerb(word);
}

} // namespace thorns::crown
