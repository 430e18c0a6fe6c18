#pragma once

#include "rules/chronopia/model/log.hpp"
#include "rules/chronopia/model/state.hpp"

// Income, supply and payment.
namespace thorns::chronopia {

struct Income {
    int terrain = 0;
    int homeTerrain = 0;
    int improvements = 0;
    int found = 0;

    [[nodiscard]] int total() const { return terrain + homeTerrain + improvements + found; }
};
/// What a held hex yields in a turn that counts.
[[nodiscard]] Income yieldOf(const State& state, HexId hex);
/// Why a held hex yields nothing for the present turn.
[[nodiscard]] Objection whyNoIncome(const State& state, HexId hex);
/// For the present turn, as things stand.
[[nodiscard]] int incomeDue(const State& state, PlayerId player);
void collectIncome(State& state, Log& log);

/// The treasury and every pocket.
[[nodiscard]] int pointsToSpend(const State& state, PlayerId player);

/// The player's hexes that do not draw on the treasury, less any that are contested.
[[nodiscard]] Hexes pocketsOf(const State& state, PlayerId player);

struct Purse {
    int points = 0;
    /// The hexes that share it, if they are cut off from the treasury.
    Hexes pocket{};
};
/// What can be spent in a hex. Outside the player's own, that is the treasury.
[[nodiscard]] Purse purseIn(const State& state, PlayerId player, HexId hex);
/// Takes points from that purse or, if `cost` is negative, adds them. The caller books them.
/// `what` is for the refusal, as in "A temple".
void pay(State& state, PlayerId player, HexId hex, int cost, const std::string& what);
/// A pocket's points go to the treasury once it is joined up, and are lost with their hex.
void poolSupplies(State& state, Log& log);

/// Refuses, unless the player holds the hex and nobody contests it.
void checkServes(const State& state, PlayerId player, HexId hex);

} // namespace thorns::chronopia
