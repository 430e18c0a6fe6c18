#pragma once

#include "core/campaign/game.hpp"

#include <span>

namespace thorns {

/// Every rule set. The first is the default.
[[nodiscard]] std::span<const RuleSet* const> ruleSets();

/// Throws Refusal.
[[nodiscard]] const RuleSet& ruleSetNamed(std::string_view id);

} // namespace thorns
