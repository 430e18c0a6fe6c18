#include "rules/crown/import/logged_battle.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "rules/field_of_glory/orders/names.hpp"
#include "rules/field_of_glory/sentences/claim.hpp"
#include "rules/field_of_glory/sentences/figures.hpp"
#include "rules/field_of_glory/sentences/numbers.hpp"
#include "rules/field_of_glory/sentences/result_reader.hpp"
#include "rules/field_of_glory/sentences/words.hpp"

#include <algorithm>
#include <map>

namespace thorns::crown {
namespace {

bool isStronghold(const Tokens& line, int at) {
    return line.has(at, Token::Kind::Stronghold);
}

/// Passes over the Shields in "Tripoli (2)".
int afterShields(const Tokens& line, int at) {
    if (line[at].is("(") && line.has(at + 1, Token::Kind::Number)) {
        const int close = line[at + 2].is("shield shields") ? at + 3 : at + 2;
        return line[close].is(")") ? close + 1 : at;
    }
    return at;
}

std::optional<LoggedRoute> routeAt(const Tokens& line, int verb) {
    const int at = line[verb + 1].is("on :") ? verb + 2 : verb + 1;
    if (line[at].is("from") && isStronghold(line, at + 1)) {
        const int target = line[at + 2].is("to into against at towards , =>") ? at + 3 : at + 2;
        return isStronghold(line, target)
                   ? std::optional(
                         LoggedRoute{line[target].stronghold, line[at + 1].stronghold, target + 1})
                   : std::nullopt;
    }
    if (!isStronghold(line, at)) {
        return std::nullopt;
    }
    const int end = afterShields(line, at + 1);
    const int from = line[end].is("( ,") ? end + 1 : end;
    if (line[from].is("from") && isStronghold(line, from + 1)) {
        return LoggedRoute{line[at].stronghold, line[from + 1].stronghold, from + 2};
    }
    return LoggedRoute{line[at].stronghold, std::nullopt, end};
}

/// The place of "attacks" after the actor that opens a line. A name in brackets may hold anything.
std::optional<int> verbAfterActor(const Tokens& line) {
    constexpr int longestActor = 4;
    int at = 0;
    while (at < longestActor && !line[at].is("( : - ,") && !line[at].is(word::attacks)) {
        ++at;
    }
    const bool sideFirst = line.has(0, Token::Kind::Side) && at == 1;
    if (!line[at].is("(")) {
        at += line[at].is(": - ,") ? 1 : 0;
        return sideFirst && line[at].is(word::attacks) ? std::optional(at) : std::nullopt;
    }
    if (!sideFirst && !(at > 0 && line.has(at + 1, Token::Kind::Side) && line[at + 2].is(")"))) {
        return std::nullopt;
    }
    for (int close = line.find(")", at); close < line.size(); close = line.find(")", close + 1)) {
        const int verb = line[close + 1].is(": - ,") ? close + 2 : close + 1;
        if (line[verb].is(word::attacks)) {
            return verb;
        }
    }
    return std::nullopt;
}

/// Refuses the words from a place on as a Stronghold's name, with a suggestion.
[[noreturn]] void refuseName(const Board& board, const Tokens& line, int start) {
    int end = start;
    while (end < line.size() && !line[end].is("from and , . ; ! ( =>")) {
        ++end;
    }
    if (end > start) {
        (void)strongholdNamed(board, line.typedText(start, end));
    }
    throw Refusal("Write the attack as: attacks TARGET from SOURCE.");
}

void readActor(LoggedBattle& battle, const Tokens& line, int verb) {
    const int open = line.find("(");
    int close = verb;
    while (close > open && !line[close].is(")")) {
        --close;
    }
    const bool sideFirst = line.has(0, Token::Kind::Side) && (open == 1 || open >= verb);
    const Token& side = line[sideFirst ? 0 : open + 1];
    if (!side.side) {
        throw Refusal("The attacker's name fits both sides.");
    }
    battle.attacker = *side.side;
    if (open < verb) {
        battle.player = sideFirst ? line.between(open, close) : line.between(-1, open);
    }
}

std::vector<LoggedBattle::Allies> alliesIn(const Tokens& line, int start, Faction attacker) {
    std::vector<LoggedBattle::Allies> found;
    for (int at = line.find("allies ally", start); at < line.size();
         at = line.find("allies ally", at + 1)) {
        int name = at;
        while (name > start && line.has(name - 1, Token::Kind::Word) &&
               !line[name - 1].is("with without no against vs versus and")) {
            --name;
        }
        int side = name - 1;
        while (line[side].is("with without no (")) {
            --side;
        }
        const bool none = name == at && line[at - 1].is("without no");
        if ((none || (name < at && line[name - 1].is("with ("))) &&
            found.size() < bothSides.size()) {
            const Faction byOrder = found.empty() ? attacker : enemyOf(attacker);
            found.push_back({line[side].side.value_or(byOrder), line.typedText(name, at)});
        }
    }
    return found;
}

struct NamedMapType {
    MapType type;
    /// The place after it.
    int end = 0;
};

/// The first from a place on, by its longest name.
std::optional<NamedMapType> findNamedMapType(const Board& board, const Tokens& line, int start) {
    constexpr int longestName = 8;
    const MapTypeTables& tables = board.scenario().mapTypes;
    std::map<std::string, MapType> types;
    for (const MapType type : allMapTypes(tables)) {
        types.emplace(folded(nameOf(tables, type)), type);
    }
    for (int at = start; at < line.size(); ++at) {
        for (int end = std::min(at + longestName, line.size()); end > at; --end) {
            if (line.has(at, Token::Kind::Mark) || line.has(end - 1, Token::Kind::Mark)) {
                continue;
            }
            const std::string words =
                replaced(folded(line.typedText(at, end)), "east ", "eastern ");
            const std::string singular =
                words.ends_with('s') ? words.substr(0, words.size() - 1) : words;
            for (const std::string& name : {words, singular}) {
                if (const auto type = types.find(name); type != types.end()) {
                    return NamedMapType{type->second, end};
                }
            }
        }
    }
    return std::nullopt;
}

/// The map type, with the dice or the organiser's choice behind it.
void readField(LoggedBattle& battle, const Board& board, const Tokens& line) {
    const MapTypeTables& tables = board.scenario().mapTypes;
    const std::optional<NamedMapType> named = findNamedMapType(board, line, battle.route.end);
    if (!named) {
        return;
    }
    const auto [type, end] = *named;
    battle.field = TerrainOrder{type, !line[end + 1].is("set")};
    if (line[end + 1].is("dice die") && line.has(end + 2, Token::Kind::Number)) {
        const bool two = line.has(end + 4, Token::Kind::Number) && line[end + 3].is("and ,");
        const MapDice dice{line[end + 2].number,
                           two ? std::optional(line[end + 4].number) : std::nullopt};
        if (mapTypeOf(tables, dice) == type) {
            battle.field = DiceOrder{dice};
        }
    }
    if (const std::optional<NamedMapType> other = findNamedMapType(board, line, end);
        other && other->type != type) {
        battle.doubts.push_back("It names both " + nameOf(tables, type) + " and " +
                                nameOf(tables, other->type) +
                                ". The first is taken as the map type.");
    }
}

Order ruledResult(const Board& board, const Tokens& sentence) {
    const std::optional<Claim> claim = claimOf(board, sentence);
    if (!claim) {
        throw Refusal("It does not say who won.");
    }
    RuleOrder order{claim->victor, std::nullopt, {}};
    if (const std::vector<Figures::Pair> pairs = figuresOf(board, sentence).pairs; !pairs.empty()) {
        order.numbers = {pairs.front().first, pairs.front().second};
    }
    return order;
}

/// A log need not have named the defender yet. In "Bruno (Antioch …" and "Bruno Antioch 1155-1268",
/// the capital says whose player that is.
Vocabulary withOwnersOfArmies(const Board& board, Vocabulary players, const std::string& words) {
    const Tokens line = players.read(words);
    for (int at = 0; at < line.size(); ++at) {
        const bool isBracketed = line[at + 1].is("(");
        const int army = isBracketed ? at + 2 : at + 1;
        if (!line.has(at, Token::Kind::Word) || isVerdictWord(line, at) ||
            !(at == 0 || line[at - 1].is(":") || line[at - 1].is(word::beats)) ||
            !isStronghold(line, army) || !(isBracketed || isSpanOfYears(line, army + 1))) {
            continue;
        }
        for (const Faction faction : bothSides) {
            if (line[army].stronghold == board.capitalOf(faction)) {
                players.addPlayer(faction, line.typedText(at, at + 1));
            }
        }
    }
    return players;
}

void readOutcome(LoggedBattle& battle, const Board& board, const std::string& outcome,
                 const Vocabulary& players) {
    const Vocabulary factionsOnly(board);
    const Tokens part = factionsOnly.read(outcome);
    int gains = part.find(word::gains);
    while (part.has(gains + 1, Token::Kind::Number)) {
        gains = part.find(word::gains, gains + 1);
    }
    battle.gains = readStrongholds(board, part, gains + 1);
    for (int at = gains; at < part.size(); ++at) {
        if (isStronghold(part, at) &&
            std::ranges::find(battle.gains, part[at].stronghold) == battle.gains.end()) {
            battle.doubts.push_back("It names " + board[part[at].stronghold].name +
                                    " outside its list of gains, so that is not taken as gained.");
        }
    }
    battle.stillChoosing = part.find("choosing", gains) < part.size();
    // The factions' names alone come first, since a player may be called anything, even "Wins".
    const std::string words = part.typedText(0, gains);
    const auto readWith = [&](const Tokens& sentence) {
        const bool ruled = sentence.find("ruling forfeit default walkover") < sentence.size();
        if (ruled || (sentence.size() <= 2 && sentence[0].is("draw drawn"))) {
            battle.result = ruledResult(board, sentence);
        } else {
            const Reading reading = readResult(board, sentence, battle.attacker);
            battle.result = ResultOrder{reading.score};
            battle.margin = reading.margin;
        }
    };
    try {
        readWith(factionsOnly.read(words));
    } catch (const Refusal&) {
        readWith(withOwnersOfArmies(board, players, words).read(words));
    }
}

} // namespace

std::optional<LoggedRoute> findRoute(const Tokens& line, int start) {
    for (int verb = line.find(word::attacks, start); verb < line.size();
         verb = line.find(word::attacks, verb + 1)) {
        if (const std::optional<LoggedRoute> route = routeAt(line, verb)) {
            return route;
        }
    }
    return std::nullopt;
}

bool opensAsBattle(const Tokens& line) {
    const std::optional<int> verb = verbAfterActor(line);
    // "Amalric attacks next week" is prose, and "Amalric attacks Tripli from Beirut" a slip.
    return verb && (routeAt(line, *verb) || line.find("from =>", *verb) < line.size());
}

std::string resultPart(const Tokens& line, int afterRoute) {
    int start = afterRoute;
    std::optional<int> afterArrow;
    for (int at = afterRoute; at < line.size(); ++at) {
        const bool score = line.has(at, Token::Kind::Number) && line[at + 1].is("- % to") &&
                           !isSpanOfYears(line, at);
        if (isVerdictWord(line, at) || score) {
            return line.typedText(start, line.size());
        }
        start = line[at].is("=> .") ? at + 1 : start;
        afterArrow = line[at].is("=>") ? at + 1 : afterArrow;
    }
    // Two numbers that are not dice may be a result, and must not pass for a battle under way.
    const bool mayBeResult =
        afterArrow && line.find("dice die allies ally", *afterArrow) == line.size() &&
        std::ranges::count_if(numbersIn(line), [&](const NumberRun& run) {
            return run.first >= *afterArrow && line[run.first].number <= Score::most;
        }) >= 2;
    return mayBeResult ? line.typedText(*afterArrow, line.size()) : "";
}

std::vector<StrongholdId> readStrongholds(const Board& board, const Tokens& line, int start) {
    std::vector<StrongholdId> named;
    for (int at = start;;) {
        if (isStronghold(line, at)) {
            named.push_back(line[at].stronghold);
            at = afterShields(line, at + 1);
        } else if (line[at].is(", : & + / and then also plus both between control of back as well "
                               "nothing")) {
            ++at;
        } else if (line.has(at, Token::Kind::Word) && line.typedText(at, at + 1) != line[at].text) {
            // A capital letter marks a name that we do not know. Small letters are prose.
            refuseName(board, line, at);
        } else {
            return named;
        }
    }
}

LoggedBattle readLoggedBattle(const Board& board, const Tokens& line, const Vocabulary& players) {
    const int verb = *verbAfterActor(line);
    LoggedBattle battle;
    readActor(battle, line, verb);
    const std::optional<LoggedRoute> route = routeAt(line, verb);
    if (!route) {
        refuseName(board, line, verb + 1);
    }
    if (!route->source && line[route->end].is("from")) {
        refuseName(board, line, route->end + 1);
    }
    if (const std::optional<LoggedRoute> second = findRoute(line, route->end);
        second && second->source) {
        throw Refusal("It has two attacks. Put each battle on a line of its own.");
    }
    battle.route = *route;
    battle.allies = alliesIn(line, route->end, battle.attacker);
    readField(battle, board, line);
    if (const std::string outcome = resultPart(line, route->end); !outcome.empty()) {
        readOutcome(battle, board, outcome, players);
    }
    return battle;
}

} // namespace thorns::crown
