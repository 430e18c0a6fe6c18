#pragma once

#include "rules/crown/import/tokens.hpp"

// Who a sentence says has won, whatever its numbers.
namespace thorns::crown {

struct Claim {
    /// Nothing for a draw.
    std::optional<Faction> victor;
    bool operator==(const Claim&) const = default;
};

/// A word that tells of a victory, a defeat or a draw.
[[nodiscard]] bool isVerdictWord(const Tokens& tokens, int place);

/// The side that a token names: a faction, a player or, where it stands for one, a capital.
/// Refuses a name that fits both.
[[nodiscard]] std::optional<Faction> sideAt(const Board& board, const Tokens& tokens, int place);

/// Nothing if the sentence has no verdict word. Refuses one that is in doubt.
[[nodiscard]] std::optional<Claim> claimOf(const Board& board, const Tokens& tokens);

} // namespace thorns::crown
