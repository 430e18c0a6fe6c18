#pragma once

#include "rules/crown/model/state.hpp"

// The organiser's arrangements as keys of a status or a snapshot. Each reader throws Refusal.
namespace thorns::crown {

void addArrangements(Json& record, const State& state, bool withPassword);
/// All but the players' records.
[[nodiscard]] Arrangements readArrangements(const Board& board, const JsonReader& record);

[[nodiscard]] Json recordsJson(const Board& board, const std::vector<PlayerRecord>& records);
[[nodiscard]] std::vector<PlayerRecord> readRecords(const Board& board, const JsonReader& record);

void readDeadline(const JsonReader& record, State& state);

} // namespace thorns::crown
