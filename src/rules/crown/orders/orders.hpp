#pragma once

#include "rules/crown/model/types.hpp"
#include "rules/field_of_glory/model/map_type.hpp"
#include "rules/field_of_glory/orders/shared_orders.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace thorns::crown {

/// Takes up a campaign where it stands today.
struct StartOrder {
    int year = 0;
    /// The other side holds the rest.
    Faction holder{};
    StrongholdSet held;
    Faction attacker{};
    /// It can attack no more this year.
    bool defenderHasFailed = false;
    bool operator==(const StartOrder&) const = default;
};

struct FirstOrder {
    /// Nothing means by lot.
    std::optional<Faction> faction;
    /// The faction won a lot that was drawn elsewhere.
    bool wonLot = false;
    bool operator==(const FirstOrder&) const = default;
};

struct AttackOrder {
    Attack attack;
    bool operator==(const AttackOrder&) const = default;
};

struct DiceOrder {
    MapDice dice;
    /// Where the roll can be seen.
    std::string address{};
    bool operator==(const DiceOrder&) const = default;
};

struct TerrainOrder {
    /// Nothing for a battle whose log does not give it.
    std::optional<MapType> type;
    /// Copied from a thread's log, which does not say how it was come by.
    bool asLogged = false;
    bool operator==(const TerrainOrder&) const = default;
};

struct ResultOrder {
    Score score;
    /// The Prize, in place of what the score gives.
    std::optional<Shields> keptPrize{};
    bool operator==(const ResultOrder&) const = default;
};

/// The organiser decides the battle.
struct RuleOrder {
    /// Nothing for a draw.
    std::optional<Faction> victor;
    /// The casualties inflicted: the victor's first or, in a draw, the attacker's.
    std::optional<std::array<int, 2>> numbers;
    std::string reason;
    std::optional<Shields> keptPrize{};
    bool operator==(const RuleOrder&) const = default;
};

struct TakeOrder {
    std::vector<StrongholdId> strongholds;
    bool operator==(const TakeOrder&) const = default;
};

struct DoneOrder {
    bool operator==(const DoneOrder&) const = default;
};

/// Credits the pending battle to a player, and leaves the turns alone. Only a correction gives it.
struct FoughtOrder {
    Faction faction{};
    std::string name;
    bool operator==(const FoughtOrder&) const = default;
};

struct ProgramOrder {
    /// The sides that the program plays from here on.
    PerSide<bool> plays;
    bool operator==(const ProgramOrder&) const = default;
};

/// Says whom a side of the pending battle fights with, whatever the map gives.
struct AlliesOrder {
    Faction faction{};
    std::optional<AllyId> ally;
    bool operator==(const AlliesOrder&) const = default;
};

/// Puts a past battle right. What it leaves out stays as it was.
struct CorrectOrder {
    BattleKey battle;
    std::optional<std::variant<DiceOrder, TerrainOrder>> field;
    std::optional<std::variant<ResultOrder, RuleOrder>> result;
    /// The Prize's Strongholds after the first.
    std::optional<TakeOrder> take;
    /// Closes the Prize, even where no later battle does.
    bool done = false;
    /// Consent to losing the steps that are no longer legal.
    bool dropsLaterSteps = false;
    /// The Prize stays as large as it was, and so do its gains.
    bool keepsMap = false;
    /// Who really fought it.
    PerSide<std::string> fought{};
    bool operator==(const CorrectOrder&) const = default;
};

using Order = std::variant<PlayerOrder, FirstOrder, AttackOrder, PassOrder, DiceOrder, TerrainOrder,
                           ResultOrder, ReportOrder, RuleOrder, TakeOrder, DoneOrder, NoteOrder,
                           DeadlineOrder, RoadOrder, CorrectOrder, LinkOrder, UsualLengthOrder,
                           SetOrder, TeamOrder, FieldOrder, ProgramOrder, GiveOrder, AlliesOrder,
                           FoughtOrder, StrongholdOrder, StartOrder>;

/// Whether it can be the first thing that happens on the board.
[[nodiscard]] inline bool opensPlay(const Order& order) {
    return isOneOf<StartOrder, FirstOrder, AttackOrder, PassOrder, GiveOrder>(order);
}

template <class... Kinds>
[[nodiscard]] Order asOrder(const std::variant<Kinds...>& narrower) {
    return std::visit([](const auto& order) { return Order(order); }, narrower);
}

[[nodiscard]] inline std::variant<ResultOrder, RuleOrder> orderFor(const Decision& decision,
                                                                   Faction attacker) {
    if (decision.ruling.empty()) {
        return ResultOrder{*decision.score};
    }
    return RuleOrder{decision.verdict.victor, numbersOf(decision, attacker), decision.ruling};
}

/// Refuses text that is no order. Whether the order is legal now is the referee's business.
[[nodiscard]] Order parseOrder(const Board& board, std::string_view text);

/// The one text form of an order: parseOrder(board, formatOrder(board, order)) == order.
[[nodiscard]] std::string formatOrder(const Board& board, const Order& order);

} // namespace thorns::crown
