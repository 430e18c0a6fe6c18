#pragma once

#include "core/post/post.hpp"
#include "rules/crown/model/state.hpp"
#include "rules/crown/orders/orders.hpp"

#include <string>

// The rules' reasoning in sentences, so that window, posts and refusals all say the same.
namespace thorns::crown {

/// "3 Shields".
[[nodiscard]] std::string inShields(Shields shields);

/// "Amalric (Alice)", or the faction alone while it has no named player.
[[nodiscard]] Line withPlayer(const Board& board, Faction faction, const std::string& player);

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

/// "Tripoli from Beirut".
[[nodiscard]] Line attackRoute(const Board& board, Attack attack);

/// "with Zengid allies", "without allies".
[[nodiscard]] Line alliesPhrase(const Board& board, StrongholdSet held);
[[nodiscard]] Line alliesPhrase(const Board& board, std::optional<AllyId> ally);
/// "Byzantine 0, Fatimid 4, Zengid 4: a tie gives no ally".
[[nodiscard]] Line allyTallyText(const Board& board, StrongholdSet held);

/// "Desert", or "Not recorded".
[[nodiscard]] Line mapTypeName(const Board& board, const Battlefield& field);
/// "dice 2 and 7 rolled elsewhere", "set by the organiser".
[[nodiscard]] std::string mapTypeSource(const Battlefield& field);
/// How anybody can check the dice, for a field that has a proof.
[[nodiscard]] Line proofText(const Battlefield& field);
/// The map type with its source: "Desert (set by the organiser)".
[[nodiscard]] Line fieldText(const Board& board, const Battlefield& field);

/// "Beaufort and Tiberias".
[[nodiscard]] Line roadEnds(const Board& board, RoadChange road);

/// "Amalric wins 61-53 (+8) and gains Tripoli.", for a battle that has its result.
[[nodiscard]] Line outcomeText(const Board& board, const Battle& battle);
/// "Amalric inflicted 61% and Bohemond 53%."
[[nodiscard]] std::string scoreText(const Board& board, Score score, Faction first);

/// "Amalric wins 61-53", or "Draw: Amalric 31, Bohemond 38" with the attacker first.
[[nodiscard]] Line verdictHeadline(const Board& board, Faction attacker,
                                   const BattleResult& result);
[[nodiscard]] std::string verdictGround(const Board& board, const BattleResult& result);
/// Whether the attacker may attack again this year.
[[nodiscard]] std::string attackersFate(const Board& board, const Battle& battle, Verdict verdict);
/// "36% of Bohemond's 10 Shields = 3.6, rounded down to 3."
[[nodiscard]] std::string prizeArithmetic(const Board& board, Faction victor,
                                          const PrizeOfBattle& prize);

/// "stays at 4 Shields, so the gains stand. This score would give 3."
[[nodiscard]] std::string keptPrizeText(const PrizeOfBattle& prize);

/// The deadline in words, carrying its instant if it has one.
[[nodiscard]] Line dueText(const Due& due);

/// "Deadline", "Deadline for the Prize".
[[nodiscard]] std::string deadlineLabel(Wait wait);
/// A bold sentence after a space, or nothing.
[[nodiscard]] Line deadlineText(const State& state);

/// In a faction's colour, and bold.
[[nodiscard]] Line inColourOf(const Board& board, Faction faction, Line line);

inline constexpr const char* theChain = "the chain between the capitals";

/// "Amalric wins the campaign", "The campaign is drawn".
[[nodiscard]] Line outcomeHeadline(const Board& board, Outcome outcome);
[[nodiscard]] Line outcomeGround(const Board& board, const Holdings& held);
/// Who would win if the campaign ended with these holdings, and why.
[[nodiscard]] Line outlook(const Board& board, const Holdings& held);

} // namespace thorns::crown
