#pragma once

#include "shell/rule_set_ui.hpp"

// Sending moves to the other player's copy, and playing theirs.
namespace thorns {

/// Copies the steps that are not yet sent. It asks first whose copy this is or, with no such steps,
/// which message to copy again.
void sendMoves(const Workbench& workbench);
void askForMoves(const Workbench& workbench);
/// For the first message of a game, of which `started` gets a new copy.
void askForFirstMoves(QWidget* parent, std::function<void(Campaign)> started);

} // namespace thorns
