#pragma once

#include "rules/crown/model/position.hpp"
#include "rules/field_of_glory/model/board.hpp"

namespace thorns::crown {

/// A simulated player who looks one step ahead: it risks little for much, wastes no Shield of a
/// Prize, and heads for whichever capital it lacks.
class Greedy {
public:
    /// The board must outlive it.
    explicit Greedy(const Board& board);

    [[nodiscard]] Attack attack(const Holdings& held, Faction attacker) const;
    /// It passes only where that is allowed, and wins the campaign at once.
    [[nodiscard]] bool passes(const Position& position) const;
    /// For an open Prize.
    [[nodiscard]] StrongholdId choice(const Position& position) const;

private:
    using Distances = std::array<int, mostStrongholds>;

    /// The Shields on the way from each Stronghold to the capital that a faction heads for.
    [[nodiscard]] const Distances& stillToGo(const Holdings& held, Faction faction) const;

    const Board* board_;
    PerSide<Distances> toCapital_;
};

} // namespace thorns::crown
