#pragma once

#include "rules/field_of_glory/orders/shared_orders.hpp"
#include "rules/rounds/model/state.hpp"

namespace thorns::rounds {

struct SequenceOrder {
    /// Empty for a lot.
    std::vector<Faction> factions;
};

struct AttackOrder {
    Attack attack;
    /// With one, it needs no Road.
    std::string reason{};
};

struct ResultOrder {
    StrongholdId target{};
    /// It inflicted the first number.
    Faction faction{};
    std::array<int, 2> numbers{};
};

struct RuleOrder {
    StrongholdId target{};
    /// Nothing for a draw.
    std::optional<Faction> victor;
    std::optional<std::array<int, 2>> numbers;
    std::string reason;
};

/// Says who fights one battle.
struct FighterOrder {
    StrongholdId target{};
    FieldOrder field;
};

struct TerrainOrder {
    StrongholdId target{};
    std::string name;
};

struct ArmyOrder {
    StrongholdId target{};
    Faction faction{};
    /// Empty goes back to the usual.
    std::string name;
};

struct CountOrder {
    Faction faction{};
    /// Its place in the scenario's counters.
    std::size_t counter = 0;
    int change = 0;
    std::string reason;
};

using Order = std::variant<SequenceOrder, AttackOrder, ResultOrder, RuleOrder, FighterOrder,
                           TerrainOrder, ArmyOrder, CountOrder, PlayerOrder, PassOrder, ReportOrder,
                           NoteOrder, LinkOrder, DeadlineOrder, UsualLengthOrder, SetOrder,
                           TeamOrder, FieldOrder, GiveOrder, RoadOrder, StrongholdOrder>;

/// Whether it is legal now is the referee's business. Throws Refusal.
[[nodiscard]] Order parseOrder(const Board& board, std::string_view text);
/// Its one spelling.
[[nodiscard]] std::string formatOrder(const Board& board, const Order& order);
/// What Undo calls it.
[[nodiscard]] std::string stepName(const Board& board, const Order& order);

/// The order that gives a battle this score or this ruling.
[[nodiscard]] Order orderFor(const Battle& battle, const Decision& decision);
/// The Stronghold that follows `in`, if the order has one.
[[nodiscard]] std::optional<StrongholdId> battleNamedBy(const Order& order);

} // namespace thorns::rounds
