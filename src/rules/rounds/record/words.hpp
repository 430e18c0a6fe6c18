#pragma once

#include "core/post/post.hpp"
#include "rules/rounds/model/standings.hpp"

// The campaign in words, so that the window and the posts say the same.
namespace thorns::rounds {

/// "Round 2", "End of round 2".
[[nodiscard]] std::string momentOf(const State& state);

/// "Red (Alice, Bob)", in its colour.
[[nodiscard]] Line withPlayers(const State& state, Faction faction);
/// "Red (Alice)", "Neutral (Bob)".
[[nodiscard]] Line fighterText(const Board& board, const Combatant& side);

/// Whose move it is, or who has won.
[[nodiscard]] Line whatComesNext(const State& state);
/// "Red leads with 8 points."
[[nodiscard]] Line leadText(const State& state);
/// Why the campaign has ended as it has.
[[nodiscard]] Line outcomeGround(const State& state);

/// "Red wins 61-53", with a word on a ruling.
[[nodiscard]] Line resultText(const Board& board, const Battle& battle);
/// What a result means for the target, in the tense that fits the round.
[[nodiscard]] Line fateText(const Board& board, const Battle& battle, bool isClosed);
/// A battle as far as it has come.
[[nodiscard]] Line logLine(const State& state, const Battle& battle);
[[nodiscard]] Line remarkText(const Board& board, const Remark& remark);

/// "7 Shields, The North, Gold 3", or that it is out.
[[nodiscard]] std::string figuresOf(const State& state, const Standing& standing);
/// How the order of each later round is found.
[[nodiscard]] std::string orderRuleText(RoundRules::Order order);

} // namespace thorns::rounds
