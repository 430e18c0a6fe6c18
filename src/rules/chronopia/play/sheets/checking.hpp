#pragma once

#include "core/campaign/rule_set.hpp"
#include "rules/chronopia/model/state.hpp"

#include <functional>

namespace thorns::chronopia {

/// As Sheets::readReply. Each order is tried in a turn in which no other player does anything, so
/// the answer gives away no other sheet. `reportsOf` gives the text that a player may be quoting.
[[nodiscard]] Reply checkReply(const State& state, const ReplyToRead& request,
                               const std::function<std::string(PlayerId)>& reportsOf);

} // namespace thorns::chronopia
