#pragma once

#include "core/campaign/game.hpp"
#include "rules/crown/model/state.hpp"

namespace thorns::crown {

/// What the greedy player would do, and why. Nothing while a battle is fought, or after the end.
[[nodiscard]] std::optional<Suggestion> suggestionFor(const State& state);

} // namespace thorns::crown
