#pragma once

#include "rules/crown/model/state.hpp"

// The organiser's arrangements as keys of a status or a snapshot. Each reader throws Refusal.
namespace thorns::crown {

void addArrangements(Json& record, const State& state, bool withPassword);
/// All but the players' records.
[[nodiscard]] CrownArrangements readArrangements(const Board& board, const JsonReader& record);

} // namespace thorns::crown
