#pragma once

#include "rules/crown/crown_game.hpp"

namespace thorns::crown {

/// How a campaign turns out otherwise once one battle is corrected, a sentence for each thing.
[[nodiscard]] std::vector<std::string> changesBetween(const CrownGame& was, const CrownGame& now,
                                                      BattleKey corrected);

} // namespace thorns::crown
