#pragma once

#include "rules/proxy/model/state.hpp"

namespace thorns::proxy {

/// What an area would give a side that controlled it, as things stand.
[[nodiscard]] ScoreItem worthOf(const State& state, AreaId area, Side side);
/// All that the turn would score if it ended now.
[[nodiscard]] std::vector<ScoreItem> scoreItems(const State& state);
/// "the king in England".
[[nodiscard]] std::string causeInSentence(const ScoreItem& item);
[[nodiscard]] int totalOf(const std::vector<ScoreItem>& items, Side side);
/// Negative for the side that trails.
[[nodiscard]] int leadOf(const State& state, Side side);
/// Nothing while the track is level.
[[nodiscard]] std::optional<Side> sideAhead(const State& state);
/// "The English lead by 4."
[[nodiscard]] std::string leadText(const State& state);
/// For a game that is over.
[[nodiscard]] std::string outcomeText(const State& state);
/// Whether the war is won, as a turn ends.
[[nodiscard]] bool isDecided(const State& state);

/// Ends the turn, and perhaps the game.
void score(State& state, Log& log);

} // namespace thorns::proxy
