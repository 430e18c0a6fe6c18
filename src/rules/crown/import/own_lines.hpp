#pragma once

#include "rules/crown/import/logged_battle.hpp"
#include "rules/field_of_glory/sentences/thread_text.hpp"

// Parts of lines that only our own posts have. Each gives nothing for any other text.
namespace thorns::crown {

/// What follows some opening words, whatever their case.
[[nodiscard]] std::optional<std::string_view> following(std::string_view text,
                                                        std::string_view opening);

/// Takes "(Bob)" out of "… against Bohemond (Bob) with …", since a name may hold any word.
[[nodiscard]] std::string takeDefender(const Board& board, std::string& line);

/// The line of a battle's days, its kept Prize or its kept allies. Returns whether it is one.
bool readLineUnder(LoggedBattle& battle, std::string_view line);

/// Reads from the last "Deadline:" to the end of its sentence.
[[nodiscard]] std::optional<Due> deadlineAtEndOf(std::string_view line);

[[nodiscard]] std::optional<PlayerRecord> earlierRecordIn(const Board& board,
                                                          std::string_view line);

[[nodiscard]] std::optional<StrongholdChange> strongholdChangeIn(const Board& board,
                                                                 std::string_view line);
/// With every name that a thread gives a Stronghold, since its standings come before its log.
[[nodiscard]] Board withLaterNames(Board board, const std::vector<ThreadLine>& lines);

[[nodiscard]] std::optional<StartOrder> startIn(const Board& board, const Tokens& line);

/// A line of the list of attacks and their stakes, which tells of nothing that has happened.
[[nodiscard]] bool isOption(const Tokens& line);

/// What the deadline in a line is for.
[[nodiscard]] Wait waitNamedIn(std::string_view line);

/// Gives a battle's dice the address of their roll. Returns whether the line is one of ours.
bool readLineOfDice(LoggedBattle* battle, std::string_view line);

} // namespace thorns::crown
