#pragma once

#include "rules/crown/board.hpp"
#include "rules/crown/position.hpp"

namespace thorns::crown {

/// A simulated player who looks one step ahead: it risks little for much, wastes no Shield of a
/// Prize, and heads for whichever capital it lacks.
class Greedy {
public:
    /// The board must outlive it.
    explicit Greedy(const Board& board);

    [[nodiscard]] Attack attack(const Holdings& held, Faction attacker) const;
    /// Only where that is allowed, and wins the campaign at once.
    [[nodiscard]] bool passes(const Position& position) const;
    /// For an open Prize.
    [[nodiscard]] StrongholdId choice(const Position& position) const;

private:
    /// The Shields on the way from a Stronghold to the capital that a faction heads for.
    [[nodiscard]] int stillToGo(const Holdings& held, Faction faction, StrongholdId from) const;

    const Board* board_;
    PerFaction<Costs> toCapital_;
};

} // namespace thorns::crown
