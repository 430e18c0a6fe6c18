#pragma once

#include "rules/field_of_glory/model/arrangements.hpp"
#include "rules/field_of_glory/model/board.hpp"
#include "rules/field_of_glory/model/map_type.hpp"

#include <memory>

// The keys that both games' statuses and snapshots have. Each reader throws Refusal.
namespace thorns::field_of_glory {

[[nodiscard]] Json sortedIds(const Board& board, StrongholdSet set);
[[nodiscard]] Json textOrNull(const std::string& text);
[[nodiscard]] Faction readFaction(const Board& board, const JsonReader& id);

void addBattlefield(Json& battle, const Battlefield& field);
[[nodiscard]] Battlefield readBattlefield(const JsonReader& battle);

[[nodiscard]] Json roadChangeJson(const Board& board, RoadChange change);
[[nodiscard]] Json strongholdChangeJson(const Board& board, const StrongholdChange& change);
void addBoardChanges(Json& record, const Board& board);
[[nodiscard]] std::vector<RoadChange> readRoadChanges(const Board& board, const JsonReader& record);
/// Makes those of a record's changes that the board does not have yet.
[[nodiscard]] std::shared_ptr<const Board> withStoredChanges(std::shared_ptr<const Board> board,
                                                             const JsonReader& record);
/// The same for its Strongholds alone.
[[nodiscard]] std::shared_ptr<const Board> withStoredStrongholds(std::shared_ptr<const Board> board,
                                                                 const JsonReader& record);

/// All but the players' records.
void addSharedArrangements(Json& record, const Board& board, const Arrangements& arrangements,
                           bool withPassword);
[[nodiscard]] Arrangements readSharedArrangements(const Board& board, const JsonReader& record);

/// The deadline's time and purpose. Its day is a key of its own.
void addDeadlineDetails(Json& record, const std::optional<Due>& due, Wait wait);
[[nodiscard]] std::pair<std::optional<Due>, Wait> readDeadline(const JsonReader& record);

[[nodiscard]] Json recordsJson(const Board& board, const std::vector<PlayerRecord>& records);
[[nodiscard]] std::vector<PlayerRecord> readRecords(const Board& board, const JsonReader& record);

} // namespace thorns::field_of_glory
