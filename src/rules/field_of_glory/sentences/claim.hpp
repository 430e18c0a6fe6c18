#pragma once

#include "rules/field_of_glory/sentences/tokens.hpp"

// Who a sentence says has won, whatever its numbers.
namespace thorns::field_of_glory {

struct Clause;

struct Claim {
    /// Nothing for a draw.
    std::optional<Faction> victor;
    bool operator==(const Claim&) const = default;
};

/// A word that tells of a victory, a defeat or a draw.
[[nodiscard]] bool isVerdictWord(const Tokens& tokens, int place);
[[nodiscard]] bool hasVerdictWord(const Tokens& tokens, const Clause& clause);

/// The side that a token names: a faction, a player or, where it stands for one, a capital.
/// Refuses a name that fits both.
[[nodiscard]] std::optional<Faction> sideAt(const Board& board, const Tokens& tokens, int place);

/// Nothing if the sentence has no verdict word. Refuses one that is in doubt.
[[nodiscard]] std::optional<Claim> claimOf(const Board& board, const Tokens& tokens);
/// The same from its clauses, of which "62-47 to Amalric" claims nothing.
[[nodiscard]] std::optional<Claim> claimIn(const Board& board, const Tokens& tokens,
                                           const std::vector<Clause>& clauses);

[[nodiscard]] std::string whyNotUnderstood(const Board& board, const Tokens& tokens,
                                           const Clause& clause);

} // namespace thorns::field_of_glory
