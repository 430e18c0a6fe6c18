#pragma once

#include "rules/crown/crown_game.hpp"

namespace thorns::crown {

/// The campaign as a file recorded it, battle by battle, without asking whether today's rules
/// would have allowed it. Refuses a record that leaves no position to play on from.
[[nodiscard]] std::shared_ptr<const CrownGame> resumedFromRecord(const CrownGame& start,
                                                                 const JsonReader& stored);

} // namespace thorns::crown
