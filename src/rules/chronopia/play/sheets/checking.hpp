#pragma once

#include "core/campaign/game.hpp"
#include "rules/chronopia/model/state.hpp"

namespace thorns::chronopia {

/// As RuleSet::readReply. Each order is tried in a turn in which no other player does anything, so
/// the answer gives away no other sheet.
[[nodiscard]] Reply checkReply(const State& state, std::string_view text, const std::string& seat);

} // namespace thorns::chronopia
