#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/field_of_glory/orders/names.hpp"
#include "rules/field_of_glory/orders/words_reader.hpp"
#include "rules/rounds/orders/orders.hpp"

namespace thorns::rounds {
namespace {

class RoundsReader : WordsReader {
public:
    using WordsReader::WordsReader;

    [[nodiscard]] Order order() const {
        SequenceOrder order;
        if (folded(given(text())) != "by lot") {
            for (const std::string_view name : split(text(), ',')) {
                order.factions.push_back(factionNamed(board(), given(name)));
            }
        }
        return order;
    }

    [[nodiscard]] Order attack() const {
        const std::optional<Halves> cut = cutAt(text(), "because");
        if (!cut || cut->before.find('#') != std::string_view::npos) {
            return AttackOrder{route(withoutComment(text()))};
        }
        return AttackOrder{route(trimmed(cut->before)),
                           checkedLine(cut->after, "The reason for an attack", longestRemark)};
    }

    [[nodiscard]] Order result() const {
        const auto [target, rest] = leadingTarget();
        const auto [faction, numbers] = leadingFaction(rest);
        return ResultOrder{target, faction, twoNumbers(numbers)};
    }

    [[nodiscard]] Order rule() const {
        const auto [target, rest] = leadingTarget();
        const RulingWords words = ruling(rest);
        return RuleOrder{target, words.victor,
                         words.numbers.empty() ? std::nullopt
                                               : std::optional(twoNumbers(words.numbers)),
                         words.reason};
    }

    [[nodiscard]] Order field() const {
        const auto fieldOrder = [this](std::string_view words) {
            const auto [faction, name] = leadingFaction(words);
            return FieldOrder{faction,
                              checkedLine(name, "A player's name", PlayerOrder::longestName)};
        };
        if (folded(firstWord(text()).word) != "in") {
            return fieldOrder(text());
        }
        const auto [target, rest] = leadingTarget();
        return FighterOrder{target, fieldOrder(rest)};
    }

    [[nodiscard]] Order terrain() const {
        const auto [target, name] = leadingTarget();
        return TerrainOrder{target, checkedLine(name, "A map type", longestScenarioName)};
    }

    [[nodiscard]] Order army() const {
        const auto [target, rest] = leadingTarget();
        const auto [faction, name] = leadingFaction(rest);
        return ArmyOrder{
            target, faction,
            folded(name) == "none" ? "" : checkedLine(name, "An army", longestScenarioName)};
    }

    [[nodiscard]] Order count() const {
        const auto [change, reason] = halves(text(), "because");
        const auto [faction, rest] = leadingFaction(trimmed(change));
        const Halves last = cutLastWord(rest);
        const std::string amount = replaced(replaced(std::string(last.after), "–", "-"), "−", "-");
        expect(amount.starts_with('+') || amount.starts_with('-'));
        const int size = number(std::string_view(amount).substr(1));
        return CountOrder{faction, counterNamed(given(last.before)),
                          amount.starts_with('+') ? size : -size,
                          checkedLine(reason, "The reason for a count", longestRemark)};
    }

private:
    /// "in midford", and the words that follow. The longest name that fits is meant, unless a
    /// comma ends it.
    [[nodiscard]] std::pair<StrongholdId, std::string_view> leadingTarget() const {
        expect(folded(firstWord(text()).word) == "in");
        const std::string_view words = given(firstWord(text()).rest);
        constexpr std::ptrdiff_t longestName = 4 * longestScenarioName;
        std::optional<std::pair<StrongholdId, std::string_view>> found;
        for (FirstWord cut = firstWord(words);
             !cut.rest.empty() && cut.word.data() - words.data() <= longestName;
             cut = firstWord(cut.rest)) {
            const std::string_view name = trimmed({words.data(), cut.rest.data()});
            if (const auto id = findStronghold(board(), name.substr(0, name.find(',')))) {
                found = {*id, cut.rest};
            }
            if (name.find(',') != std::string_view::npos) {
                break;
            }
        }
        const FirstWord first = firstWord(words);
        return found ? *found : std::pair(strongholdNamed(board(), first.word), given(first.rest));
    }

    [[nodiscard]] std::size_t counterNamed(std::string_view name) const {
        const std::vector<std::string>& counters = board().scenario().counters;
        const auto found = findByName(counters, name, std::identity{});
        if (found == counters.end()) {
            throw Refusal("There is no counter called " + inQuotes(name) + ". " +
                          (counters.empty() ? "This scenario has none."
                                            : "It can be " + inWords(counters, "or") + "."));
        }
        return static_cast<std::size_t>(found - counters.begin());
    }
};

using RoundsGrammar = OrderGrammar<RoundsReader, Order>;

constexpr std::array<RoundsGrammar, 8> roundsGrammars{{
    {"order", &RoundsReader::order, "order FACTION, FACTION, FACTION, or: order by lot"},
    {"attack", &RoundsReader::attack,
     "attack TARGET from SOURCE, and to go without a Road: because REASON", true},
    {"result", &RoundsReader::result, "result in TARGET FACTION 61-53"},
    {"rule", &RoundsReader::rule,
     "rule in TARGET FACTION wins 40-15 because REASON, or: rule in TARGET draw because REASON",
     true},
    {"field", &RoundsReader::field, "field in TARGET FACTION NAME, or: field FACTION NAME", true},
    {"terrain", &RoundsReader::terrain, "terrain in TARGET MAP TYPE", true},
    {"army", &RoundsReader::army, "army in TARGET FACTION ARMY", true},
    {"count", &RoundsReader::count, "count FACTION COUNTER +2 because REASON", true},
}};

} // namespace

Order parseOrder(const Board& board, std::string_view text) {
    return parseWith(roundsGrammars, board, text);
}

} // namespace thorns::rounds
