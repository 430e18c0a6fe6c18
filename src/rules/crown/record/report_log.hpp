#pragma once

#include "rules/crown/record/chronicle.hpp"

// The log in the community's format. thread_reader.hpp reads these same words back.
namespace thorns::crown {

namespace logWords {
inline constexpr std::string_view note = "Note: ";
inline constexpr std::string_view report = "Report: ";
/// Only a spreadsheet has these now, but the posts of format 2 did.
inline constexpr std::string_view dates = "Dates: ";
inline constexpr std::string_view dice = "Dice: ";
inline constexpr std::string_view keptPrize = "Prize: ";
inline constexpr std::string_view keptAllies = "Allies: these stand";
inline constexpr std::string_view earlierRecord = "Earlier record for ";
inline constexpr std::string_view pass = "Pass: ";
inline constexpr std::string_view ruling = "Ruling: ";
inline constexpr std::string_view corrected = "Corrected:";
inline constexpr std::string_view correction = "Correction to ";
inline constexpr std::string_view levelShields = "Shields are level: ";
inline constexpr std::string_view goesOn = "This log goes on from the end of ";
inline constexpr std::string_view takenOver = "Taken over in ";
// These take the words for their moment, and then a colon.
inline constexpr std::string_view newPlayer = "New player";
inline constexpr std::string_view handedOver = "Handed over";
inline constexpr std::string_view roadAdded = "Road added";
inline constexpr std::string_view roadRemoved = "Road removed";
inline constexpr std::string_view duringBattle = " during the battle";
inline constexpr std::string_view earlier = " earlier";
inline constexpr std::string_view takesOver = " takes over ";
} // namespace logWords

/// A battle as far as it has come.
[[nodiscard]] Line logLine(const State& state, bool namesDefender = false);

/// What stands under a battle: its ruling, its corrections, and what happened until the
/// next.
[[nodiscard]] std::vector<Line> linesUnder(const Chronicle& chronicle, const YearRecord& year,
                                           const Battle& battle);

[[nodiscard]] Line asideLine(const CrownGame& moment);
[[nodiscard]] Line tieLine(const Board& board, const YearRecord::Tie& tie);
[[nodiscard]] Line datesLine(const Battle& battle);

/// A year's heading and log.
void addYear(Post& post, const Chronicle& chronicle, const YearRecord& year);

/// Where a campaign that goes on from a saved year began.
void addOrigin(Post& post, const State& start, bool withRecords);

/// The latest event, where that is a correction.
void addCorrection(Post& post, const CrownGame& marker);

} // namespace thorns::crown
