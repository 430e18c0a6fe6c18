#pragma once

#include "rules/chronopia/orders/orders.hpp"
#include "shell/rule_set_ui.hpp"

namespace thorns::chronopia {

[[nodiscard]] std::vector<OrganiserCommand> organiserCommands();

// Each opens a dialog, which deletes itself when closed.
void askForStartingArmy(const Workbench& bench, PlayerId player);
void askForRecruits(const Workbench& bench, std::variant<ArmyId, HexId> where);
void askAboutUnit(const Workbench& bench, const UnitId& unit);
void askForSpy(const Workbench& bench, HexId hex);
void askForResult(const Workbench& bench, HexId hex);
void askForRuling(const Workbench& bench);
/// Without a player, it reads the clipboard.
void askForSheet(const Workbench& bench, std::optional<PlayerId> player);
/// For a player whose sheet is held.
void copyReceipt(const Workbench& bench, PlayerId player);
void askForTableChange(const Workbench& bench);
void askAboutPlayers(const Workbench& bench);
void askForDeadline(const Workbench& bench);
void askToEnd(const Workbench& bench);

void showBattleSheet(const Workbench& bench, HexId hex);
void showLedger(const Workbench& bench);
/// Each player's report and map, and the public's, a click each.
void showReports(const Workbench& bench, std::optional<int> turn = std::nullopt);

} // namespace thorns::chronopia
