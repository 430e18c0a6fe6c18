#pragma once

#include "shell/rule_set_ui.hpp"

#include <vector>

namespace thorns {

/// The window's part of every rule set, in the order of ruleSets().
[[nodiscard]] std::vector<RuleSetUi> ruleSetUis();

/// Names the running application, for its settings and its title bar.
void nameApplication();

/// The whole of `thorns`: the window, or a map picture without one. Returns the exit code.
[[nodiscard]] int runProgram(int argc, char** argv);

} // namespace thorns
