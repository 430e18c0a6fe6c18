#pragma once

#include "rules/field_of_glory/sentences/result_reader.hpp"
#include "rules/rounds/model/state.hpp"

// A result as it was posted.
namespace thorns::rounds {

/// Those of this round that a text could be about, by the players, factions and places that it
/// names. Throws Refusal if there is none.
[[nodiscard]] std::vector<const Battle*> battlesMeantBy(const State& state, std::string_view text);

/// Throws Refusal.
[[nodiscard]] Reading readResultOf(const State& state, const Battle& battle, std::string_view text);

} // namespace thorns::rounds
