#include "core/overloaded.hpp"
#include "core/post/links.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "rules/crown/orders/orders.hpp"
#include "rules/field_of_glory/orders/names.hpp"
#include "rules/field_of_glory/orders/words_reader.hpp"

#include <span>
#include <utility>

namespace thorns::crown {
namespace {

/// Takes some last words off, if they are there.
bool dropEnding(std::string& words, std::string_view ending) {
    const bool there = words.ends_with(ending);
    words = trimmed(std::string_view(words).substr(0, words.size() - (there ? ending.size() : 0)));
    return there;
}

/// Cuts the first clause off a correction. A reason runs to the end of the line, and a name to the
/// next clause.
std::string_view firstClause(const std::string& verb, std::string_view clauses) {
    if (const std::size_t address = clauses.find("://");
        verb == "dice" && address < clauses.find(';')) {
        const std::string_view clause = clauses.substr(0, clauses.find(' ', address));
        return clause.substr(0, clause.size() - (clause.ends_with(';') ? 1 : 0));
    }
    if (verb != "field" && verb != "player") {
        return verb == "rule" ? clauses : clauses.substr(0, clauses.find_first_of(";#"));
    }
    constexpr std::array<std::string_view, 11> verbs{
        "", "field", "player", "dice", "terrain", "result", "rule", "take", "done", "drop", "keep"};
    const auto endsClause = [&](std::string_view rest) {
        return std::ranges::count(verbs, folded(firstWord(rest.substr(0, rest.find(';'))).word)) >
               0;
    };
    std::size_t end = clauses.find(';');
    while (end != std::string_view::npos && !endsClause(clauses.substr(end + 1))) {
        end = clauses.find(';', end + 1);
    }
    return clauses.substr(0, end);
}

/// Reads what follows one verb.
class Reader : WordsReader {
public:
    using WordsReader::WordsReader;

    [[nodiscard]] Order done() const {
        expect(text().empty());
        return DoneOrder{};
    }
    [[nodiscard]] Order start() const {
        std::vector<std::string_view> clauses = split(text(), ';');
        std::erase(clauses, "");
        expect(!clauses.empty());
        StartOrder order{number(clauses.front()), {}, {}};
        std::optional<Faction> holder;
        std::optional<Faction> attacker;
        std::optional<Faction> failed;
        for (const std::string_view clause : std::span(clauses).subspan(1)) {
            const auto [faction, rest] = leadingFaction(clause);
            const bool holds = folded(firstWord(rest).word) == "holds";
            expect(holds || folded(rest) == "attacks" || folded(rest) == "has failed");
            expect(!std::exchange(holds ? holder : (folded(rest) == "attacks" ? attacker : failed),
                                  faction));
            order.held = holds ? strongholdsIn(firstWord(rest).rest) : order.held;
        }
        expect(holder && attacker);
        if (failed == attacker) {
            throw Refusal(board()[*failed].name + " has failed, and so cannot attack again in " +
                          std::to_string(order.year) + ".");
        }
        return StartOrder{order.year, *holder, order.held, *attacker, failed.has_value()};
    }
    [[nodiscard]] Order first() const {
        std::string name = foldedLatin(given(text()));
        if (!dropEnding(name, "by lot")) {
            return FirstOrder{factionNamed(board(), text())};
        }
        return name.empty() ? FirstOrder{} : FirstOrder{factionNamed(board(), name), true};
    }
    [[nodiscard]] Order attack() const { return AttackOrder{route(text())}; }
    [[nodiscard]] Order dice() const {
        // An address may have a #, which otherwise begins a comment.
        const std::size_t cut = std::min(text().find_first_not_of("0123456789, \t"), text().size());
        const std::string spaced = replaced(std::string(text().substr(0, cut)), ",", " ");
        const auto [one, other] = firstWord(trimmed(spaced));
        expect(other.empty() || wholeNumber(other));
        DiceOrder order{{number(one), wholeNumber(other)}};
        if (const auto [word, rest] = firstWord(text().substr(cut));
            !word.empty() && !word.starts_with('#')) {
            const std::optional<std::string> address = webAddressOf(word);
            expect(address && (rest.empty() || rest.starts_with('#')));
            order.address = checkedLine(*address, "An address", longestRemark);
        }
        return order;
    }
    [[nodiscard]] Order terrain() const {
        std::string name = foldedLatin(given(text()));
        if (name == "unrecorded") {
            return TerrainOrder{};
        }
        const bool asLogged = dropEnding(name, "as logged");
        return TerrainOrder{mapTypeNamed(board(), asLogged ? name : text()), asLogged};
    }
    [[nodiscard]] Order result() const {
        auto [faction, numbers] = leadingFaction(text());
        const std::optional<Shields> kept = takeKeptPrize(numbers);
        const auto [inflicted, suffered] = twoNumbers(numbers);
        return ResultOrder{Score::of(faction, inflicted, suffered), kept};
    }
    [[nodiscard]] Order rule() const {
        RulingWords words = ruling(text());
        RuleOrder order{words.victor, std::nullopt, words.reason, takeKeptPrize(words.numbers)};
        if (!words.numbers.empty()) {
            order.numbers = twoNumbers(words.numbers);
        }
        return order;
    }
    [[nodiscard]] Order take() const {
        TakeOrder order;
        if (folded(text()) != "nothing more") {
            for (const std::string_view name : split(text(), ',')) {
                order.strongholds.push_back(strongholdNamed(board(), given(name)));
            }
        }
        return order;
    }
    [[nodiscard]] Order program() const {
        const std::string_view sides = given(withoutFirstWord("plays", text()));
        ProgramOrder order{};
        if (const std::optional<Faction> faction = findFaction(board(), sides)) {
            order.plays[*faction] = true;
        } else {
            expect(folded(sides) == "both" || folded(sides) == "none");
            order.plays.values.fill(folded(sides) == "both");
        }
        return order;
    }
    [[nodiscard]] Order allies() const {
        const auto [faction, name] = leadingFaction(text());
        const std::optional<AllyId> ally = findAlly(board(), name);
        expect(ally || folded(name) == "none");
        return AlliesOrder{faction, ally};
    }
    [[nodiscard]] Order correct() const {
        CorrectOrder order;
        std::string_view rest;
        std::tie(order.battle, rest) = leadingBattle();
        // It may also follow a ruling, whose reason would otherwise swallow it.
        if (const std::size_t last = rest.rfind(';');
            last != std::string_view::npos && folded(rest.substr(last + 1)) == "keep the map") {
            order.keepsMap = true;
            rest = rest.substr(0, last);
        }
        while (!rest.empty() && !rest.starts_with('#')) {
            const std::string verb = folded(firstWord(rest).word);
            const std::string_view clause = firstClause(verb, rest);
            expect(verb != "correct");
            if (folded(clause) == "drop later steps") {
                order.dropsLaterSteps = true;
            } else if (folded(clause) == "keep the map") {
                order.keepsMap = true;
            } else {
                addClause(order, parseOrder(board(), given(trimmed(clause))));
            }
            rest = trimmed(rest.substr(clause.size()));
            rest = trimmed(rest.substr(rest.starts_with(';') ? 1 : 0));
        }
        if (order.done && !order.take) {
            order.take.emplace();
        }
        return order;
    }

private:
    [[nodiscard]] StrongholdSet strongholdsIn(std::string_view list) const {
        StrongholdSet set;
        for (const std::string_view name : split(list, ',')) {
            const StrongholdId id = strongholdNamed(board(), given(name));
            if (set.contains(id)) {
                throw Refusal(board()[id].name + " is listed twice.");
            }
            set.insert(id);
        }
        return set;
    }
    /// Takes "keeping 4 Shields" off the end.
    [[nodiscard]] std::optional<Shields> takeKeptPrize(std::string_view& words) const {
        const std::optional<Halves> cut = cutAt(words, "keeping");
        if (!cut) {
            return std::nullopt;
        }
        words = trimmed(cut->before);
        const auto [count, unit] = firstWord(cut->after);
        expect(folded(unit) == "shields" || folded(unit) == "shield");
        return Shields{number(count)};
    }
    void addClause(CorrectOrder& order, const Order& clause) const {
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
                              [&](const FieldOrder& it) { order.fought[it.faction] = it.name; },
                              [&](const PlayerOrder& it) { order.fought[it.faction] = it.name; },
                              [this](const auto& /*other*/) { this->expect(false); }},
                   clause);
    }
};

using Grammar = OrderGrammar<Reader, Order>;

constexpr std::array grammars{
    Grammar{"start", &Reader::start,
            "start YEAR; FACTION holds STRONGHOLD, STRONGHOLD; FACTION attacks, and perhaps: ; "
            "FACTION has failed"},
    Grammar{"first", &Reader::first, "first FACTION, or: first by lot"},
    Grammar{"attack", &Reader::attack, "attack TARGET from SOURCE"},
    Grammar{"dice", &Reader::dice,
            "dice 2 7, or with one die: dice 9. The address of the roll may follow", true},
    Grammar{"terrain", &Reader::terrain, "terrain MAP TYPE"},
    Grammar{"result", &Reader::result, "result FACTION 61-53, in whole numbers from 0 to 100"},
    Grammar{"take", &Reader::take, "take STRONGHOLD, STRONGHOLD"},
    Grammar{"done", &Reader::done, "done"},
    Grammar{"rule", &Reader::rule,
            "rule FACTION wins 40-15 because REASON, or: rule draw because REASON", true},
    Grammar{"program", &Reader::program, "program plays FACTION, or both, or none"},
    Grammar{"allies", &Reader::allies, "allies FACTION ALLY, or: allies FACTION none"},
    Grammar{"correct", &Reader::correct,
            "correct YEAR BATTLE and then dice, terrain, field, result, rule, take, done or keep "
            "the map, with ; between them",
            true},
};

} // namespace

Order parseOrder(const Board& board, std::string_view text) {
    return parseWith(grammars, board, text);
}

} // namespace thorns::crown
