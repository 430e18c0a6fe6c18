#pragma once

#include "rules/chronopia/chronopia_game.hpp"

// The record of a game, as read from its chain of moments.
namespace thorns::chronopia {

/// All that was written since the turn before ended.
[[nodiscard]] Log logOfTurn(const ChronopiaGame& game);

struct Passage {
    int turn = 0;
    Chapter chapter;
    std::vector<std::string> lines{};
};
/// What a reader may read of one turn or of all, with each chapter's lines together.
[[nodiscard]] std::vector<Passage>
passagesOf(const ChronopiaGame& game, std::optional<PlayerId> reader, std::optional<int> turn);
/// What the reader has been told since an earlier moment or, without one, the last chapter of that.
[[nodiscard]] std::vector<Passage>
latestPassages(const ChronopiaGame& game, std::optional<PlayerId> reader, const Game* since);

struct LedgerRow {
    int turn = 0;
    Booking booking;
    /// The treasury after this entry.
    int treasury = 0;
    int armies = 0;
};
/// From what the player had at the start, by adding up the bookings.
[[nodiscard]] std::vector<LedgerRow> ledgerOf(const ChronopiaGame& game, PlayerId player);

/// What the history and the chart need of one turn.
struct TurnDigest {
    /// Each entry's game is beside it, since a moment that held on to itself would never be freed.
    std::vector<std::pair<HistoryEntry, const ChronopiaGame*>> entries;
    std::vector<int> hexesHeld;
};
[[nodiscard]] TurnDigest digestOf(const ChronopiaGame& game);

/// For the referee. Only each entry's moment is fit for other readers.
[[nodiscard]] std::vector<HistoryEntry> historyOf(const ChronopiaGame& game);
[[nodiscard]] Chart chartOf(const ChronopiaGame& game);

} // namespace thorns::chronopia
