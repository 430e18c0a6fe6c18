#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::proxy {

[[nodiscard]] RuleSetUi ruleSetUi();

} // namespace thorns::proxy
