#pragma once

#include "core/campaign/rule_set.hpp"

#include <span>

namespace thorns {

/// Every rule set. The first is the default.
[[nodiscard]] std::span<const RuleSet* const> ruleSets();

} // namespace thorns
