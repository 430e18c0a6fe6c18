#include "rules/crown/import/prose.hpp"

#include "core/refusal.hpp"
#include "rules/field_of_glory/sentences/numbers.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

/// An attack, or any "TARGET from SOURCE".
std::optional<LoggedRoute> looseRoute(const Tokens& line) {
    for (int at = line.find("from"); at < line.size(); at = line.find("from", at + 1)) {
        if (line.has(at - 1, Token::Kind::Stronghold) &&
            line.has(at + 1, Token::Kind::Stronghold)) {
            return LoggedRoute{line[at - 1].stronghold, line[at + 1].stronghold, at + 2};
        }
    }
    return findRoute(line);
}

/// The places of a name that stands beside the faction at `side`.
std::pair<int, int> nameBeside(const Tokens& line, int side) {
    constexpr std::string_view boundary = ". , ; : ! and while with";
    const int verb = line[side - 1].is("as") ? side - 2 : side - 1;
    const int by = line[side + 1].is("is") ? side + 3 : side + 2;
    if (line[verb].is("leads plays commands")) {
        int first = verb;
        while (first > 0 && !line[first - 1].is(boundary)) {
            --first;
        }
        return {first, verb};
    }
    if (line[by].is("by") && line[by - 1].is("played led commanded")) {
        return {by + 1, line.find(boundary, by + 1)};
    }
    return side == 0 && line[1].is(": =") && line.size() == 3 ? std::pair(2, 3) : std::pair(0, 0);
}

} // namespace

std::optional<int> yearHeading(const Scenario& scenario, const Tokens& line) {
    std::optional<int> year;
    for (int at = 0; at < line.size(); ++at) {
        const int number = line[at].number;
        if (line.has(at, Token::Kind::Number) && number >= scenario.firstYear &&
            number <= scenario.lastYear) {
            year = number;
        } else if (!line.has(at, Token::Kind::Mark) && !line[at - 1].is("turn year") &&
                   !line[at].is(
                       "year campaign turn ad a d ce anno domini continued the of our lord in")) {
            return std::nullopt;
        }
    }
    return year;
}

PerSide<std::string> playersIn(const Tokens& line) {
    constexpr int longestName = 3;
    PerSide<std::string> players;
    for (int at = 0; at < line.size(); ++at) {
        if (!line[at].side) {
            continue;
        }
        const auto [first, end] = nameBeside(line, at);
        if (end > first && end - first <= longestName && line.has(first, Token::Kind::Word) &&
            !line[first].is("who whoever he she it one somebody someone nobody if me you")) {
            players[*line[at].side] = line.typedText(first, end);
        }
    }
    return players;
}

std::string formThatIsRead(const Board& board) {
    const std::string& side = board[Faction::First].name;
    return "Each battle needs one line, such as \"1. " + side +
           " (player): attacks TARGET from SOURCE. => ... => " + side +
           " wins 61-53 and gains TARGET.\"";
}

std::optional<Entry::Mention> mentionIn(const Board& board, const Tokens& line, bool numbered) {
    if (line[0].is("if")) {
        return std::nullopt;
    }
    // Smaller pairs are rows of a dice table, or games won.
    constexpr int leastScore = 20;
    const std::vector<NumberRun> runs = numbersIn(line);
    const auto score = std::ranges::find_if(runs, [](const NumberRun& run) {
        return run.kind == NumberRun::Kind::Pair && !run.loose &&
               std::max(run.one, run.other) >= leastScore;
    });
    const std::optional<LoggedRoute> route = looseRoute(line);
    bool stronghold = false;
    for (int at = 0; at < line.size(); ++at) {
        stronghold = stronghold || line.has(at, Token::Kind::Stronghold);
    }
    const bool arrow = line.find("=>") < line.size();
    const bool scored = score != runs.end();
    if ((arrow && (route || scored || line.find("allies") < line.size())) ||
        (numbered && (stronghold || scored))) {
        throw Refusal("It looks like a battle, but is not in a form that the import reads. " +
                      formThatIsRead(board));
    }
    if (scored) {
        return Entry::Mention{route, std::array{score->one, score->other}};
    }
    return route && route->source ? std::optional(Entry::Mention{route, std::nullopt})
                                  : std::nullopt;
}

} // namespace thorns::crown
