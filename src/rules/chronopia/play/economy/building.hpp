#pragma once

#include "rules/chronopia/play/economy/treasury.hpp"

namespace thorns::chronopia {

/// These two throw Refusal.
void build(State& state, Improvement improvement, HexId hex, Log& log);
[[nodiscard]] PlayerId holderOf(const State& state, HexId hex);

/// In place of any other stage of a settlement, or level of defences.
void erect(Hex& hex, Improvement improvement);

/// What stands in the hex, less its fortifications.
[[nodiscard]] std::vector<Improvement> targetsIn(const State& state, HexId hex);
/// Refuses anything else.
void checkTarget(const State& state, HexId hex, Improvement target);
void destroy(State& state, PlayerId by, HexId hex, Improvement target, Log& log);

/// What a player's improvements allow.
[[nodiscard]] Allowance allowanceOf(const State& state, PlayerId player);
[[nodiscard]] int templesOf(const State& state, PlayerId player);

} // namespace thorns::chronopia
