#pragma once

#include "rules/crown/record/chronicle.hpp"

// What has changed between two moments, and what matters most in that.
namespace thorns::crown {

/// The moment before the latest event. A note or a setting belongs to an event of the same day.
[[nodiscard]] const CrownGame& beforeLatestEvent(const CrownGame& game);

/// Who wins if the year ends like this, or nothing.
[[nodiscard]] Line comingVictory(const State& state);

/// A coming victory, and then what has changed in the capitals, the allies and the right to attack.
[[nodiscard]] Line newsOf(const State& before, const State& now);

/// The lines of the log that `earlier` lacked.
void addLogSince(Post& post, const CrownGame& earlier, const CrownGame& game);

} // namespace thorns::crown
