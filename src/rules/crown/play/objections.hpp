#pragma once

#include "core/refusal.hpp"
#include "rules/crown/play/explain.hpp"

// Each gives the sentence that would refuse a move, or nothing where it is legal.
namespace thorns::crown {

template <class Wanted>
[[nodiscard]] Objection unlessIn(const State& state, const std::string& complaint) {
    if (state.position.in<Wanted>() != nullptr) {
        return std::nullopt;
    }
    return complaint + " " + whatComesNext(state).plain();
}

[[nodiscard]] Objection whyNotStart(const State& state, const StartOrder& order);
[[nodiscard]] Objection whyNoResult(const State& state);
[[nodiscard]] Objection whyNotTarget(const State& state, StrongholdId target);
[[nodiscard]] Objection whyNotAttack(const State& state, Attack attack);
[[nodiscard]] Objection whyNotGive(const State& state, StrongholdId stronghold, Faction to);
[[nodiscard]] Objection whyNotTake(const State& state, StrongholdId stronghold);
[[nodiscard]] Objection whyNotDeadline(const State& state, const DeadlineOrder& order);

} // namespace thorns::crown
