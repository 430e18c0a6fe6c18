#pragma once

#include "rules/crown/import/thread_reader.hpp"

// What a thread's other lines are worth: headings, players' names, and signs of a missed battle.
namespace thorns::crown {

/// "Year 1163", "1163 AD", "Turn 1 (1163)".
[[nodiscard]] std::optional<int> yearHeading(const Scenario& scenario, const Tokens& line);

/// "Alice leads Amalric", "Amalric is played by Alice", "Amalric: Alice". Empty where none is
/// named.
[[nodiscard]] PerSide<std::string> playersIn(const Tokens& line);

/// An attack or a score in a line that is no battle of the log. Refuses one that was surely meant
/// as a battle: it has the log's arrows, or it is `numbered` right after a line of the log.
[[nodiscard]] std::optional<Entry::Mention> mentionIn(const Board& board, const Tokens& line,
                                                      bool numbered);

/// A sentence that shows it.
[[nodiscard]] std::string formThatIsRead(const Board& board);

} // namespace thorns::crown
