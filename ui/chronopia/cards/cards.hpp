#pragma once

#include "chronopia/cards/panel.hpp"

// The cards of the next step. Each is for the moment that is shown.
namespace thorns::chronopia {

[[nodiscard]] QWidget* checklistCard(const Workbench& bench, const Select& select);
[[nodiscard]] QWidget* errandCard(const Workbench& bench);
[[nodiscard]] QWidget* armyCard(const Workbench& bench, ArmyId army, const Select& select);
[[nodiscard]] QWidget* hexCard(const Workbench& bench, HexId hex, const Select& select);
[[nodiscard]] QWidget* meetingCard(const Workbench& bench, const Meeting& meeting);
/// While the window shows what a player, or the public, may know.
[[nodiscard]] QWidget* readerCard(const Workbench& bench);

/// For the button that closes the phase.
[[nodiscard]] QString doneText(const State& state);

} // namespace thorns::chronopia
