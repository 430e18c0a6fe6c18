#pragma once

#include "rules/crown/chronicle.hpp"

// States as JSON. Scripts and saved files depend on these keys: add, but never rename or remove.
namespace thorns::crown {

[[nodiscard]] Json roadChangeJson(const Board& board, RoadChange change);
[[nodiscard]] Json statusJson(const State& state);
[[nodiscard]] Json snapshotsJson(const Chronicle& chronicle);

/// The state that follows the finished year in a snapshot. Throws Refusal.
[[nodiscard]] State stateAfterSnapshot(std::shared_ptr<const Board> board,
                                       const JsonReader& snapshot);

} // namespace thorns::crown
