#pragma once

#include "rules/proxy/orders/orders.hpp"

// Sentences that the window, the posts and the refusals share.
namespace thorns::proxy {

/// The track's names for the eleven phases of a turn.
inline constexpr std::array<const char*, 11> trackNames{
    "Initiative", "Impulses", "Battles",       "Control",           "Raise troops", "Deploy troops",
    "Prisoners",  "Death",    "Place leaders", "Unassigned troops", "Score"};
/// The place in trackNames. Nothing during the set-up.
[[nodiscard]] std::optional<std::size_t> placeOnTrack(Phase phase);

/// "Battle in Flanders", "Control".
[[nodiscard]] std::string chapterOf(const State& state);
/// "Turn 2, battles".
[[nodiscard]] std::string momentOf(const State& state);
/// "Turn 2 of 5, 1290-1299".
[[nodiscard]] std::string turnText(const State& state);
/// "Naval battle in Flanders".
[[nodiscard]] std::string battleTitle(const State& state);
[[nodiscard]] std::string whatComesNext(const State& state);
/// "7 dice: English 4, French 3".
[[nodiscard]] std::string diceText(const std::vector<Throw>& throws);
/// What Undo calls an order that is played in this state.
[[nodiscard]] std::string stepName(const State& state, const Order& order);

/// "England (Alice)".
[[nodiscard]] std::string withPlayer(const State& state, Side side);
/// "3 stars, bravery 3, battle rating 5".
[[nodiscard]] std::string ratingsText(const LeaderInfo& leader);
/// "King, longbow leader", or nothing.
[[nodiscard]] std::string traitsText(const State& state, LeaderId leader);
/// "In Flanders", "A prisoner".
[[nodiscard]] std::string whereabouts(const State& state, LeaderId leader);
/// "Age 2 turns: a 33% chance of death in this turn".
[[nodiscard]] std::string ageText(const State& state, LeaderId leader);
/// "Edward I with 3 troops; John Balliol with no troops".
[[nodiscard]] std::string forceText(const State& state, AreaId area, Side side);
/// The dice of a round of the battle under way, and what they can expect.
[[nodiscard]] std::string roundOddsText(const State& state, Side side, bool pursuing = false);
/// Why a side has longbow dice that its troops do not give it, or nothing.
[[nodiscard]] std::string longbowLeadersText(const State& state, Side side);
/// The chances of a leader who is taken as a loss in the battle under way.
[[nodiscard]] std::string fallText(const State& state, LeaderId leader);
[[nodiscard]] std::string siegeOddsText(const State& state);
/// Whether the battle under way has its commanders, and a round or a siege may still come.
[[nodiscard]] bool hasRoundOdds(const State& state);
[[nodiscard]] bool hasSiegeOdds(const State& state);

} // namespace thorns::proxy
