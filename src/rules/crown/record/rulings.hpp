#pragma once

#include <string_view>

// What this program decides where the published rules are silent. Each is shown when it first
// applies, and always as our ruling: none is the author's.
namespace thorns::crown::rulings {

inline constexpr std::string_view forfeit =
    "Our ruling: the organiser decides a forfeit or a stalled game, with a public reason. The "
    "score sets the Prize, as in a fought battle. A ruled "
    "victor without a lead gets the minimum Prize.";
inline constexpr std::string_view bothBroken =
    "Our ruling: two final numbers cannot show who broke first, so the side that inflicted more "
    "wins, and equal numbers are a draw.";
inline constexpr std::string_view levelShields =
    "Our ruling: with Shields level, the organiser names who attacks first, or rolls for it.";
inline constexpr std::string_view levelConquests =
    "Our ruling: equal conquered Shields after the last year draw the campaign.";
inline constexpr std::string_view noPossibleAttack =
    "Our ruling: a faction with no possible attack has ended its attacks for the year.";
inline constexpr std::string_view mustAttack = "Our ruling: a faction may not decline to attack.";
inline constexpr std::string_view takingLess =
    "Our ruling: a victor may stop after the first Stronghold.";

} // namespace thorns::crown::rulings
