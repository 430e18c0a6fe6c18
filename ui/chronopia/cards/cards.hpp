#pragma once

#include "chronopia/cards/panel.hpp"

// The cards of the next step. Each is for the moment that is shown.
namespace thorns::chronopia {

[[nodiscard]] QWidget* checklistCard(const Workbench& workbench, const Select& select);
[[nodiscard]] QWidget* errandCard(const Workbench& workbench);
[[nodiscard]] QWidget* armyCard(const Workbench& workbench, ArmyId army, const Select& select);
[[nodiscard]] QWidget* hexCard(const Workbench& workbench, HexId hex, const Select& select);
[[nodiscard]] QWidget* meetingCard(const Workbench& workbench, const Meeting& meeting);
/// While the window shows what a player, or the public, may know.
[[nodiscard]] QWidget* readerCard(const Workbench& workbench);

/// For the button that closes the phase.
[[nodiscard]] QString doneText(const State& state);

} // namespace thorns::chronopia
