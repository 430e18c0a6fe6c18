#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::rounds {

[[nodiscard]] RuleSetUi ruleSetUi();

} // namespace thorns::rounds
