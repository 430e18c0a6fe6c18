#include "rules/field_of_glory/orders/names.hpp"

#include "core/refusal.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <algorithm>

namespace thorns::field_of_glory {
namespace {

/// The end of a refusal: the likely name, or all of them.
std::string suggestion(std::string_view typedName, const std::vector<std::string>& names) {
    const auto nearest = nearestName(typedName, names);
    return nearest ? " Did you mean " + names[*nearest] + "?"
                   : " It can be " + inWords(names, "or") + ".";
}

template <class Meaning>
struct Spelling {
    std::string text;
    Meaning meaning;
};

template <class Meaning>
std::optional<Meaning> meaningOf(std::string_view name,
                                 const std::vector<Spelling<Meaning>>& spellings) {
    const auto found = findByName(spellings, name, &Spelling<Meaning>::text);
    return found == spellings.end() ? std::nullopt : std::optional(found->meaning);
}

std::vector<Spelling<StrongholdId>> strongholdSpellings(const Board& board) {
    std::vector<Spelling<StrongholdId>> all;
    for (const StrongholdId id : board.all()) {
        for (std::string& text : spellingsOf(board[id])) {
            all.push_back({std::move(text), id});
        }
    }
    return all;
}

} // namespace

std::optional<StrongholdId> findStronghold(const Board& board, std::string_view name) {
    // Saved orders have ids, and a long campaign plays thousands as it opens.
    for (const StrongholdId id : board.all()) {
        if (board[id].id == name) {
            return id;
        }
    }
    return meaningOf(name, strongholdSpellings(board));
}

std::optional<Faction> findFaction(const Board& board, std::string_view name) {
    std::vector<Spelling<Faction>> spellings;
    for (const Faction faction : board.factions()) {
        spellings.insert(spellings.end(),
                         {{board[faction].id, faction}, {board[faction].name, faction}});
    }
    if (board.scenario().rounds) {
        spellings.push_back({board[Faction::Neutral].id, Faction::Neutral});
    }
    return meaningOf(name, spellings);
}

std::optional<AllyId> findAlly(const Board& board, std::string_view name) {
    std::vector<Spelling<AllyId>> spellings;
    for (const Ally& ally : board.scenario().allies) {
        const auto id = static_cast<AllyId>(spellings.size() / 2);
        spellings.insert(spellings.end(), {{ally.id, id}, {ally.name, id}});
    }
    return meaningOf(name, spellings);
}

std::optional<MapType> findMapType(const Board& board, std::string_view name) {
    const MapTypeTables& tables = board.scenario().mapTypes;
    const std::vector<MapType> types = allMapTypes(tables);
    const auto found = findByName(types, name, [&](MapType type) { return nameOf(tables, type); });
    return found == types.end() ? std::nullopt : std::optional(*found);
}

StrongholdId strongholdNamed(const Board& board, std::string_view name) {
    if (const auto found = findStronghold(board, name)) {
        return *found;
    }
    const std::vector<Spelling<StrongholdId>> spellings = strongholdSpellings(board);
    std::vector<std::string> texts;
    for (const auto& spelling : spellings) {
        texts.emplace_back(spelling.text);
    }
    const auto nearest = nearestName(name, texts);
    throw Refusal(
        "There is no Stronghold called " + inQuotes(trimmed(name)) + "." +
        (nearest ? " Did you mean " + board[spellings[*nearest].meaning].name + "?" : ""));
}

std::array<StrongholdId, 2> twoStrongholdsNamed(const Board& board, std::string_view names) {
    constexpr std::size_t longestPair = 500;
    const std::string plain =
        foldedLatin(replaced(std::string(names.substr(0, longestPair)), ",", " "));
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
    std::vector<std::string> names;
    for (const Faction faction : board.factions()) {
        names.push_back(board[faction].name);
    }
    throw Refusal("There is no faction called " + inQuotes(name) + "." + suggestion(name, names));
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

} // namespace thorns::field_of_glory
