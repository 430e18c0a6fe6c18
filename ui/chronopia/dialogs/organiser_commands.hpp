#pragma once

#include "rules/chronopia/orders/orders.hpp"
#include "shell/rule_set_ui.hpp"

namespace thorns::chronopia {

[[nodiscard]] std::vector<OrganiserCommand> organiserCommands();

// Each opens a dialog, which deletes itself when closed.
void askForStartingArmy(const Workbench& workbench, PlayerId player);
void askForRecruits(const Workbench& workbench, std::variant<ArmyId, HexId> where);
void askAboutUnit(const Workbench& workbench, const UnitId& unit);
void askForSpy(const Workbench& workbench, HexId hex);
void askForResult(const Workbench& workbench, HexId hex);
void askForRuling(const Workbench& workbench);
/// Without a player, it reads the clipboard.
void askForSheet(const Workbench& workbench, std::optional<PlayerId> player);
/// For a player whose sheet is held.
void copyReceipt(const Workbench& workbench, PlayerId player);
void askForTableChange(const Workbench& workbench);
void askAboutPlayers(const Workbench& workbench);
void askForDeadline(const Workbench& workbench);
void askToEnd(const Workbench& workbench);

void showBattleSheet(const Workbench& workbench, HexId hex);
void showLedger(const Workbench& workbench);
/// Each player's report and map, and the public's, a click each.
void showReports(const Workbench& workbench, std::optional<int> turn = std::nullopt);

} // namespace thorns::chronopia
