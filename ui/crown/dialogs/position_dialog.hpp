#pragma once

#include "shell/rule_set_ui.hpp"

namespace thorns::crown {

/// This is RuleSetUi::askForPosition.
void askForPosition(const Game& start, QWidget* parent,
                    const std::function<void(const std::string& order)>& play);

} // namespace thorns::crown
