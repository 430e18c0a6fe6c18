#pragma once

#include "core/post/post.hpp"
#include "rules/crown/model/state.hpp"
#include "rules/crown/orders/orders.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"

#include <string>

// The rules' reasoning in sentences, so that window, posts and refusals all say the same.
namespace thorns::crown {

/// "Alice, Bob and Carol", "the program", or nothing while nobody is named.
[[nodiscard]] std::string playersOf(const State& state, Faction faction);
[[nodiscard]] Line withPlayers(const State& state, Faction faction);

/// "1163, battle 2".
[[nodiscard]] std::string momentOf(const State& state);

[[nodiscard]] std::string nameOf(BattleKey battle);

/// Whose move it is, or how the campaign ended.
[[nodiscard]] Line whatComesNext(const State& state);

/// "the attack on Tripoli", for an order that `before` accepts.
[[nodiscard]] std::string stepName(const State& before, const Order& order);

/// "with Zengid allies", "without allies".
[[nodiscard]] Line alliesPhrase(const Board& board, StrongholdSet held);
[[nodiscard]] Line alliesPhrase(const Board& board, std::optional<AllyId> ally);
/// "Byzantine 0, Fatimid 4, Zengid 4: a tie gives no ally".
[[nodiscard]] Line allyTallyText(const Board& board, StrongholdSet held);

/// "Amalric wins 61-53 (+8) and gains Tripoli.", for a battle that has its result.
[[nodiscard]] Line outcomeText(const Board& board, const Battle& battle);
/// Whether the attacker may attack again this year.
[[nodiscard]] std::string attackersFate(const Board& board, const Battle& battle, Verdict verdict);
/// "36% of Bohemond's 10 Shields = 3.6, rounded down to 3."
[[nodiscard]] std::string prizeArithmetic(const Board& board, Faction victor,
                                          const PrizeOfBattle& prize);

/// "stays at 4 Shields, so the gains stand. This score would give 3."
[[nodiscard]] std::string keptPrizeText(const PrizeOfBattle& prize);

inline constexpr const char* theChain = "the chain between the capitals";

/// "Amalric wins the campaign", "The campaign is drawn".
[[nodiscard]] Line outcomeHeadline(const Board& board, Outcome outcome);
[[nodiscard]] Line outcomeGround(const Board& board, const Holdings& held);
/// Who would win if the campaign ended with these holdings, and why.
[[nodiscard]] Line outlook(const Board& board, const Holdings& held);

} // namespace thorns::crown
