#pragma once

#include "core/campaign/dice.hpp"
#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/orders/sheet_line.hpp"

// Order sheets, from being held to being carried out.
namespace thorns::chronopia {

/// Replaces the player's last one. Throws Refusal.
void holdSheet(State& state, const SheetOrder& order, Log& log);
/// For its player: what is held, and what was not understood.
[[nodiscard]] std::vector<std::string> receiptLines(const OrderSheet& sheet);
[[nodiscard]] bool hasSheets(const State& state);
/// A sheet is missing, and either the turn has just opened or another has come in.
[[nodiscard]] bool awaitsSheets(const State& state);
/// Carries out all that is due, and makes the choices that the sheets have. Returns whether there
/// was any.
bool followSheets(State& state, Dice& dice, Log& log);
/// The same as a phase closes, with the lines that have waited for that.
bool releaseSheets(State& state, Dice& dice, Log& log);
/// Whether closing the phase would carry out a line.
[[nodiscard]] bool hasLinesWaiting(const State& state);

/// The players who are still in the campaign, and have sent none in this turn.
[[nodiscard]] std::vector<PlayerId> sheetsMissing(const State& state);
/// Plays a line for its player, who must be the one that it would act for. Throws Refusal.
void playLine(State& state, PlayerId player, const SheetLine& line, Dice& dice, Log& log);

} // namespace thorns::chronopia
