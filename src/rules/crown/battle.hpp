#pragma once

#include "rules/crown/board.hpp"

#include <algorithm>
#include <optional>

// What a score means: who is routed, and what the victory is worth.
namespace thorns::crown {

struct Verdict {
    enum class Ground : std::uint8_t { NoRout, Outright, Lead, BothBroken, Ruled };
    Ground ground{};
    /// Nothing for a draw.
    std::optional<Faction> victor;
    bool operator==(const Verdict&) const = default;
};

[[nodiscard]] Verdict judge(const RoutRule& rule, Score score);

/// The narrowest rout, which is offered for a forfeit: 40-15.
[[nodiscard]] inline std::array<int, 2> forfeitScore(const RoutRule& rule) {
    return {rule.withLead, std::max(0, rule.withLead - rule.lead)};
}

struct PrizeOfBattle {
    /// The casualty difference, in percent.
    int lead = 0;
    /// All that the loser held before the battle.
    Shields losersShields;
    /// The loser's Stronghold in this battle, which is always gained.
    StrongholdId first{};
    Shields minimum;

    [[nodiscard]] Shields share() const { return {lead * losersShields.count / 100}; }
    [[nodiscard]] Shields total() const { return share() < minimum ? minimum : share(); }
    bool operator==(const PrizeOfBattle&) const = default;
};

[[nodiscard]] PrizeOfBattle prizeOfBattle(const Board& board, const Holdings& before, Attack attack,
                                          Faction victor, int lead);

} // namespace thorns::crown
