#include "rules/crown/names.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace thorns::crown {
namespace {

/// The end of a refusal: the likely name, or all of them.
std::string suggestion(std::string_view typedName, const std::vector<std::string>& names) {
    const auto nearest = nearestName(typedName, names);
    return nearest ? " Did you mean " + names[*nearest] + "?"
                   : " It can be " + inWords(names, "or") + ".";
}

} // namespace

std::vector<std::string> spellingsOf(const Stronghold& stronghold) {
    std::vector<std::string> spellings = stronghold.alsoWritten;
    spellings.push_back(stronghold.id);
    spellings.push_back(stronghold.name);
    return spellings;
}

std::optional<StrongholdId> findStronghold(const Board& board, std::string_view name) {
    const std::string wanted = folded(name);
    const auto matches = [&](const std::string& spelling) { return folded(spelling) == wanted; };
    for (const StrongholdId id : board.all()) {
        if (std::ranges::any_of(spellingsOf(board[id]), matches)) {
            return id;
        }
    }
    return std::nullopt;
}

std::optional<Faction> findFaction(const Board& board, std::string_view name) {
    const std::string wanted = folded(name);
    for (const Faction faction : factions) {
        if (wanted == folded(board[faction].id) || wanted == folded(board[faction].name)) {
            return faction;
        }
    }
    return std::nullopt;
}

std::optional<MapType> findMapType(const Board& board, std::string_view name) {
    const MapTypeTables& tables = board.scenario().mapTypes;
    for (const MapType type : allMapTypes(tables)) {
        if (folded(nameOf(tables, type)) == folded(name)) {
            return type;
        }
    }
    return std::nullopt;
}

StrongholdId strongholdNamed(const Board& board, std::string_view name) {
    if (const auto found = findStronghold(board, name)) {
        return *found;
    }
    std::vector<std::string> spellings;
    std::vector<StrongholdId> meanings;
    for (const StrongholdId id : board.all()) {
        for (std::string& spelling : spellingsOf(board[id])) {
            spellings.push_back(std::move(spelling));
            meanings.push_back(id);
        }
    }
    const auto nearest = nearestName(name, spellings);
    throw Refusal("There is no Stronghold called " + inQuotes(trimmed(name)) + "." +
                  (nearest ? " Did you mean " + board[meanings[*nearest]].name + "?" : ""));
}

std::array<StrongholdId, 2> twoStrongholdsNamed(const Board& board, std::string_view names) {
    constexpr std::size_t longestPair = 500;
    const std::string plain = folded(replaced(std::string(names.substr(0, longestPair)), ",", " "));
    std::optional<std::string_view> unknown;
    for (FirstWord cut = firstWord(plain); !cut.rest.empty(); cut = firstWord(cut.rest)) {
        const std::string_view first(plain.data(), cut.word.data() + cut.word.size());
        const FirstWord next = firstWord(cut.rest);
        const std::string_view second =
            next.word == "to" || next.word == "and" ? next.rest : cut.rest;
        const std::optional<StrongholdId> from = findStronghold(board, first);
        const std::optional<StrongholdId> to = findStronghold(board, second);
        if (from && to) {
            return {*from, *to};
        }
        if (from || (to && !unknown)) {
            unknown = from ? second : first;
        }
    }
    if (unknown) {
        (void)strongholdNamed(board, *unknown);
    }
    throw Refusal(inQuotes(names) + " does not name two Strongholds.");
}

Faction factionNamed(const Board& board, std::string_view name) {
    if (const auto found = findFaction(board, name)) {
        return *found;
    }
    throw Refusal("There is no faction called " + inQuotes(name) + "." +
                  suggestion(name, {board[Faction::First].name, board[Faction::Second].name}));
}

MapType mapTypeNamed(const Board& board, std::string_view name) {
    if (const auto found = findMapType(board, name)) {
        return *found;
    }
    std::vector<std::string> names;
    for (const MapType type : allMapTypes(board.scenario().mapTypes)) {
        names.push_back(nameOf(board.scenario().mapTypes, type));
    }
    throw Refusal("There is no map type called " + inQuotes(name) + "." + suggestion(name, names));
}

} // namespace thorns::crown
