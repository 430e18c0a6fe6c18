#pragma once

#include "rules/rounds/record/chronicle.hpp"

namespace thorns::rounds {

/// The status, or a snapshot without its log.
[[nodiscard]] Json stateJson(const State& state, bool withPassword);
[[nodiscard]] Json remarksJson(const Board& board, const std::vector<const Remark*>& remarks);
[[nodiscard]] Json snapshotsJson(const Chronicle& chronicle, bool withPassword);

// Each of these throws Refusal.
/// The close of a round.
[[nodiscard]] State readSnapshot(std::shared_ptr<const Board> board, const JsonReader& snapshot);
/// This is Game::resumed.
[[nodiscard]] GamePtr resumedFromRecord(const RoundsGame& start, const JsonReader& stored);

} // namespace thorns::rounds
