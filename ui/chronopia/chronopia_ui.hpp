#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::chronopia {

[[nodiscard]] RuleSetUi ruleSetUi();

} // namespace thorns::chronopia
