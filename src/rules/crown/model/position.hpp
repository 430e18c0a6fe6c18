#pragma once

#include "rules/crown/model/types.hpp"

#include <optional>
#include <type_traits>
#include <variant>

namespace thorns::crown {

/// How a campaign ends, or would end.
struct Outcome {
    enum class Kind : std::uint8_t { Link, ConqueredShields };
    Kind kind{};
    /// Nothing for a drawn campaign.
    std::optional<Faction> winner;
    bool operator==(const Outcome&) const = default;
};

/// The year opens with Shields level, and the first attack must be settled.
struct InitiativePhase {
    bool operator==(const InitiativePhase&) const = default;
};

struct AttackPhase {
    Faction attacker{};
    bool operator==(const AttackPhase&) const = default;
};

struct BattlePhase {
    Faction attacker{};
    Attack attack;
    bool operator==(const BattlePhase&) const = default;
};

struct PrizePhase {
    Faction attacker{};
    Faction victor{};
    Shields left;
    /// Whatever a Road joins to the victor's Stronghold in this battle, or to one gained in it.
    StrongholdSet adjacent;
    bool operator==(const PrizePhase&) const = default;
};

struct OverPhase {
    Outcome outcome;
    bool operator==(const OverPhase&) const = default;
};

using Phase = std::variant<InitiativePhase, AttackPhase, BattlePhase, PrizePhase, OverPhase>;

/// All that decides what can happen next. Simulations copy it millions of times.
struct Position {
    Holdings held;
    Phase phase;
    int year = 0;
    PerSide<bool> mayAttack;

    /// The phase's data, or null in any other phase.
    template <class SomePhase>
    [[nodiscard]] const SomePhase* in() const {
        return std::get_if<SomePhase>(&phase);
    }
    bool operator==(const Position&) const = default;
};

static_assert(std::is_trivially_copyable_v<Position> && sizeof(Position) <= 64);

[[nodiscard]] inline Faction holderOf(const Holdings& held, StrongholdId id) {
    return held[Faction::First].contains(id) ? Faction::First : Faction::Second;
}

} // namespace thorns::crown
