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

Order parseFirst(const Board& board, std::string_view words) {
    if (folded(words) == "by lot") {
        return FirstOrder{std::nullopt};
    }
    return FirstOrder{factionNamed(board, required(words))};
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
    return TerrainOrder{mapTypeNamed(board, required(words))};
}

Order parseResult(const Board& board, std::string_view words) {
    const auto [faction, numbers] = leadingFaction(board, words);
    // Word and phones turn a typed hyphen into a dash.
    const std::string plain =
        replaced(replaced(replaced(std::string(numbers), "–", "-"), "—", "-"), "%", "");
    const std::vector<std::string_view> parts = split(plain, '-');
    if (parts.size() != 2 || !wholeNumber(parts[0]) || !wholeNumber(parts[1])) {
        throw WrongShape{};
    }
    return ResultOrder{Score::of(faction, *wholeNumber(parts[0]), *wholeNumber(parts[1]))};
}

Order parseTake(const Board& board, std::string_view words) {
    TakeOrder order;
    for (const std::string_view name : split(words, ',')) {
        order.strongholds.push_back(strongholdNamed(board, required(name)));
    }
    return order;
}

Order parseDone(const Board& /*board*/, std::string_view words) {
    if (!words.empty()) {
        throw WrongShape{};
    }
    return DoneOrder{};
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
    Verb{"done", parseDone, "done"},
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

std::string formatScore(const Board& board, Score score) {
    const Faction ahead = score.leadOf(Faction::First) >= 0 ? Faction::First : Faction::Second;
    return board[ahead].id + " " + std::to_string(score.inflicted[ahead]) + "-" +
           std::to_string(score.inflicted[enemyOf(ahead)]);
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

std::string formatOrder(const Board& board, const Order& order) {
    return std::visit(
        Overloaded{
            [&](const PlayerOrder& it) { return "player " + board[it.faction].id + " " + it.name; },
            [&](const FirstOrder& it) {
                return "first " + (it.faction ? board[*it.faction].id : "by lot");
            },
            [&](const AttackOrder& it) {
                return "attack " + board[it.attack.target].id + " from " +
                       board[it.attack.source].id;
            },
            [](const DiceOrder& it) {
                return "dice " + std::to_string(it.dice.first) +
                       (it.dice.second ? " " + std::to_string(*it.dice.second) : "");
            },
            [&](const TerrainOrder& it) {
                return "terrain " + nameOf(board.scenario().mapTypes, it.type);
            },
            [&](const ResultOrder& it) { return "result " + formatScore(board, it.score); },
            [&](const TakeOrder& it) {
                std::vector<std::string> ids;
                for (const StrongholdId id : it.strongholds) {
                    ids.push_back(board[id].id);
                }
                return "take " + joined(ids, ", ");
            },
            [](const DoneOrder& /*it*/) { return std::string("done"); },
        },
        order);
}

} // namespace thorns::crown
