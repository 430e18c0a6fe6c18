#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::crown {

[[nodiscard]] RuleSetUi ruleSetUi();

} // namespace thorns::crown
