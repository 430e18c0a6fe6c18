#include "core/campaign/order_text.hpp"
#include "core/overloaded.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/orders/names.hpp"
#include "rules/crown/orders/orders.hpp"

namespace thorns::crown {
namespace {

/// Takes some last words off, if they are there.
bool dropEnding(std::string& words, std::string_view ending) {
    const bool there = words.ends_with(ending);
    words = trimmed(std::string_view(words).substr(0, words.size() - (there ? ending.size() : 0)));
    return there;
}

/// Reads what follows one verb.
class Reader : OrderReader {
public:
    Reader(const Board& board, std::string_view text, std::string_view example)
        : OrderReader(example), board_(board), text_(text) {}

    template <class Bare>
    [[nodiscard]] Order bare() const {
        expect(text_.empty());
        return Bare{};
    }
    [[nodiscard]] Order player() const {
        const auto [faction, name] = leadingFaction(text_);
        return PlayerOrder{faction, checkedLine(name, "A player's name", PlayerOrder::longestName)};
    }
    [[nodiscard]] Order first() const {
        std::string name = foldedLatin(given(text_));
        if (!dropEnding(name, "by lot")) {
            return FirstOrder{factionNamed(board_, text_)};
        }
        return name.empty() ? FirstOrder{} : FirstOrder{factionNamed(board_, name), true};
    }
    [[nodiscard]] Order attack() const {
        // The target has at least one word, which may itself be "from".
        const std::string_view source = given(halves(firstWord(text_).rest, "from").after);
        const std::string_view target = cutLastWord(trimmed({text_.data(), source.data()})).before;
        return AttackOrder{
            {strongholdNamed(board_, trimmed(target)), strongholdNamed(board_, source)}};
    }
    [[nodiscard]] Order dice() const {
        const std::string spaced = replaced(std::string(text_), ",", " ");
        const auto [one, other] = firstWord(spaced);
        expect(other.empty() || wholeNumber(other));
        return DiceOrder{{number(one), wholeNumber(other)}};
    }
    [[nodiscard]] Order terrain() const {
        std::string name = foldedLatin(given(text_));
        if (name == "unrecorded") {
            return TerrainOrder{};
        }
        const bool asLogged = dropEnding(name, "as logged");
        return TerrainOrder{mapTypeNamed(board_, asLogged ? name : text_), asLogged};
    }
    [[nodiscard]] Order result() const {
        const auto [faction, numbers] = leadingFaction(text_);
        const auto [inflicted, suffered] = twoNumbers(numbers);
        return ResultOrder{Score::of(faction, inflicted, suffered)};
    }
    [[nodiscard]] Order report() const { return ReportOrder{std::string(given(text_))}; }
    [[nodiscard]] Order rule() const {
        const auto [decision, reason] = halves(text_, "because");
        RuleOrder order{std::nullopt, std::nullopt,
                        checkedLine(reason, "The reason for a ruling", longestRemark)};
        FirstWord verdict = firstWord(decision);
        if (folded(verdict.word) != "draw") {
            const auto [victor, rest] = leadingFaction(decision);
            order.victor = victor;
            verdict = firstWord(rest);
            expect(folded(verdict.word) == "wins");
        }
        if (!verdict.rest.empty()) {
            order.numbers = twoNumbers(verdict.rest);
        }
        return order;
    }
    [[nodiscard]] Order take() const {
        TakeOrder order;
        if (folded(text_) != "nothing more") {
            for (const std::string_view name : split(text_, ',')) {
                order.strongholds.push_back(strongholdNamed(board_, given(name)));
            }
        }
        return order;
    }
    [[nodiscard]] Order note() const {
        return NoteOrder{checkedLine(text_, "A note", longestRemark)};
    }
    [[nodiscard]] Order deadline() const {
        const std::optional<Date> date = parseDate(replaced(std::string(text_), "–", "-"));
        expect(date || folded(text_) == "none");
        return DeadlineOrder{date};
    }
    [[nodiscard]] Order road() const {
        const auto [verb, ends] = firstWord(text_);
        expect(folded(verb) == "add" || folded(verb) == "remove");
        const auto [from, to] = twoStrongholdsNamed(board_, given(ends));
        return RoadOrder{{folded(verb) == "add", from, to}};
    }
    [[nodiscard]] Order correct() const {
        const FirstWord year = firstWord(text_);
        const FirstWord battle = firstWord(year.rest);
        CorrectOrder order;
        order.battle = {number(year.word), number(battle.word)};
        for (std::string_view rest = given(battle.rest); !rest.empty() && !rest.starts_with('#');) {
            const std::string verb = folded(firstWord(rest).word);
            const std::string_view clause =
                verb == "rule" ? rest : rest.substr(0, rest.find_first_of(";#"));
            expect(verb != "correct");
            if (folded(clause) == "drop later steps") {
                order.dropsLaterSteps = true;
            } else {
                addClause(order, parseOrder(board_, given(trimmed(clause))));
            }
            rest.remove_prefix(clause.size());
            rest = trimmed(rest.substr(rest.starts_with(';') ? 1 : 0));
        }
        if (order.done && !order.take) {
            order.take.emplace();
        }
        return order;
    }

private:
    [[nodiscard]] int number(std::string_view text) const {
        const std::optional<int> read = wholeNumber(text);
        expect(read.has_value());
        return *read;
    }
    [[nodiscard]] std::array<int, 2> twoNumbers(std::string_view numbers) const {
        // Word and phones turn a typed hyphen into a dash.
        const std::string plain =
            replaced(replaced(replaced(std::string(numbers), "–", "-"), "—", "-"), "%", "");
        const std::vector<std::string_view> parts = split(plain, '-');
        expect(parts.size() == 2);
        return {number(parts[0]), number(parts[1])};
    }

    /// A faction's name may have several words.
    [[nodiscard]] std::pair<Faction, std::string_view>
    leadingFaction(std::string_view words) const {
        constexpr std::ptrdiff_t longestFactionName = 240;
        for (FirstWord cut = firstWord(given(words));
             !cut.rest.empty() && cut.word.data() - words.data() <= longestFactionName;
             cut = firstWord(cut.rest)) {
            if (const auto faction = findFaction(board_, {words.data(), cut.rest.data()})) {
                return {*faction, cut.rest};
            }
        }
        const FirstWord cut = firstWord(words);
        expect(!cut.rest.empty() && !findFaction(board_, words));
        return {factionNamed(board_, cut.word), cut.rest};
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
                              [this](const auto& /*other*/) { this->expect(false); }},
                   clause);
    }

    const Board& board_;
    std::string_view text_;
};

using Grammar = OrderGrammar<Reader, Order>;

constexpr std::array grammars{
    Grammar{"player", &Reader::player, "player FACTION NAME", true},
    Grammar{"first", &Reader::first, "first FACTION, or: first by lot"},
    Grammar{"attack", &Reader::attack, "attack TARGET from SOURCE"},
    Grammar{"dice", &Reader::dice, "dice 2 7, or with one die: dice 9"},
    Grammar{"terrain", &Reader::terrain, "terrain MAP TYPE"},
    Grammar{"result", &Reader::result, "result FACTION 61-53, in whole numbers from 0 to 100"},
    Grammar{"take", &Reader::take, "take STRONGHOLD, STRONGHOLD"},
    Grammar{"done", &Reader::bare<DoneOrder>, "done"},
    Grammar{"pass", &Reader::bare<PassOrder>, "pass"},
    Grammar{"report", &Reader::report, "report TEXT, as in: report Amalric wins 62-47", true},
    Grammar{"rule", &Reader::rule,
            "rule FACTION wins 40-15 because REASON, or: rule draw because REASON", true},
    Grammar{"note", &Reader::note, "note TEXT", true},
    Grammar{"deadline", &Reader::deadline,
            "deadline 2027-01-31, with a real year, month and day, or: deadline none"},
    Grammar{"road", &Reader::road,
            "road add STRONGHOLD STRONGHOLD, or: road remove STRONGHOLD STRONGHOLD"},
    Grammar{
        "correct", &Reader::correct,
        "correct YEAR BATTLE and then dice, terrain, result, rule, take or done, with ; between "
        "them",
        true},
};

} // namespace

Order parseOrder(const Board& board, std::string_view text) {
    const Grammar* grammar = grammarOf(grammars, text);
    if (grammar == nullptr) {
        const std::string_view word = firstWord(text).word;
        const std::vector<std::string> known = verbsOf(grammars);
        const auto nearest = nearestName(word, known);
        throw Refusal(inQuotes(word) + " is not an order. " +
                      (nearest ? "Did you mean " + known[*nearest] + "?"
                               : "The orders are " + inWords(known) + "."));
    }
    try {
        return grammar->parse(board, text);
    } catch (const IllFormedOrder&) {
        // This game's grammar gives shapes, where the others give examples.
        throw Refusal(inQuotes(trimmed(text)) +
                      " cannot be read. Write it as: " + std::string(grammar->example) + ".");
    }
}

} // namespace thorns::crown
