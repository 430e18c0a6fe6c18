#pragma once

#include "core/campaign/game.hpp"

namespace thorns {

/// The order by which every rule set names a player.
[[nodiscard]] std::string playerOrder(const Seat& seat, std::string_view player);

/// A warning for each player who is on more than one side.
[[nodiscard]] std::vector<std::string> sharedPlayers(const std::vector<Seat>& seats);

/// The viewer meant by the name of a seat or its player, or by "referee" or "public". Throws
/// Refusal.
[[nodiscard]] Viewer viewerNamed(const Game& game, std::string_view name);

/// The public, the referee and each player.
[[nodiscard]] std::vector<Viewer> viewersOf(const Game& game);
/// "The public", "Elves (Alice)".
[[nodiscard]] std::string nameOf(const Game& game, const Viewer& viewer);

} // namespace thorns
