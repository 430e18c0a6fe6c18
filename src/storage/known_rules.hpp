#pragma once

#include "core/campaign/rule_set.hpp"

#include <span>

// A file names its rule set, and storage itself knows none.
namespace thorns::storage {

/// Each program calls this once, before it reads any file. The list must outlive that reading.
void useRuleSets(std::span<const RuleSet* const> ruleSets);

/// Throws Refusal.
[[nodiscard]] const RuleSet& ruleSetNamed(std::string_view id);

} // namespace thorns::storage
