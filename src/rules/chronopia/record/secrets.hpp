#pragma once

#include "core/campaign/game.hpp"
#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/model/state.hpp"

// The one exit for secrets. Every status, map and post is made from what these let through.
namespace thorns::chronopia {

/// Nothing for the referee. Throws Refusal.
[[nodiscard]] std::optional<PlayerId> readerFor(const Scenario& scenario, const Viewer& viewer);

/// A copy with only what the viewer may know. In it, all of an enemy's forces in a hex are one
/// army with the number 0 and no units.
[[nodiscard]] State seenBy(const State& state, const Viewer& viewer);

[[nodiscard]] inline bool mayRead(std::optional<PlayerId> reader, const LogLine& line) {
    return !reader || line.audience.contains(*reader);
}

} // namespace thorns::chronopia
