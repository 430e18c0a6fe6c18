#pragma once

#include "core/post/post.hpp"
#include "rules/field_of_glory/model/arrangements.hpp"
#include "rules/field_of_glory/model/duel.hpp"
#include "rules/field_of_glory/model/map_type.hpp"

// Battles in words, so that window, posts and refusals all say the same.
namespace thorns::field_of_glory {

[[nodiscard]] std::string percent(int number);
/// "61-53".
[[nodiscard]] std::string pairText(Score score, Faction first);
/// "3 Shields".
[[nodiscard]] std::string inShields(Shields shields);

/// "Amalric (Alice)", or the faction alone while it has no named player.
[[nodiscard]] Line withPlayer(const FactionInfo& faction, const std::string& player);
/// In a faction's colour, and bold.
[[nodiscard]] Line inColourOf(const Board& board, Faction faction, Line line);

/// "Tripoli from Beirut".
[[nodiscard]] Line attackRoute(const Board& board, Attack attack);
/// "Beaufort and Tiberias".
[[nodiscard]] Line roadEnds(const Board& board, RoadChange road);

/// "between Dover and Calais, by sea."
[[nodiscard]] Line roadChangeText(const Board& board, RoadChange road);
/// "Yrok is now York.", "York has 3 from now on."
[[nodiscard]] Line strongholdChangeText(const StrongholdChange& change,
                                        const std::string& formerName);
/// "Name changed", "Shields changed".
[[nodiscard]] std::string strongholdChangeLabel(const StrongholdChange& change);

/// "Desert", or "Not recorded".
[[nodiscard]] Line mapTypeName(const Battlefield& field);
/// "dice 2 and 7 rolled elsewhere", "set by the organiser".
[[nodiscard]] std::string mapTypeSource(const Battlefield& field);
/// How anybody can check the dice, for a field that has a proof.
[[nodiscard]] Line proofText(const Battlefield& field);
/// The map type with its source: "Desert (set by the organiser)".
[[nodiscard]] Line fieldText(const Battlefield& field);

/// "Amalric inflicted 61% and Bohemond 53%."
[[nodiscard]] std::string scoreText(const Duel& duel, Score score, Faction first);
/// "Amalric wins 61-53", or a draw with the attacker first.
[[nodiscard]] Line verdictHeadline(const Duel& duel, const Decision& result);
[[nodiscard]] std::string verdictGround(const Duel& duel, const Decision& result);

/// The deadline in words, carrying its instant if it has one.
[[nodiscard]] Line dueText(const Due& due);
/// "Deadline", "Deadline for the Prize".
[[nodiscard]] std::string deadlineLabel(Wait wait);
/// A bold sentence after a space, or nothing.
[[nodiscard]] Line deadlineText(const std::optional<Due>& due, Wait wait);

} // namespace thorns::field_of_glory
