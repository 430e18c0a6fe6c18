#pragma once

#include "rules/crown/model/types.hpp"
#include "shell/rule_set_ui.hpp"

// What an organiser does beside the moves of the game. Each opens one form.
namespace thorns::crown {

[[nodiscard]] std::vector<OrganiserCommand> organiserCommands();

/// `typed` is a score that the organiser has already entered.
void askForRuling(const Workbench& workbench, std::optional<Score> typed);
/// A ruling, with the missed deadline as its reason.
void askForForfeit(const Workbench& workbench);

} // namespace thorns::crown
