#pragma once

#include "rules/crown/board.hpp"
#include "rules/crown/map_type.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace thorns::crown {

struct PlayerOrder {
    static constexpr std::size_t longestName = 60;
    Faction faction{};
    std::string name;
    bool operator==(const PlayerOrder&) const = default;
};

struct FirstOrder {
    /// Nothing means by lot.
    std::optional<Faction> faction;
    bool operator==(const FirstOrder&) const = default;
};

struct AttackOrder {
    Attack attack;
    bool operator==(const AttackOrder&) const = default;
};

struct DiceOrder {
    MapDice dice;
    bool operator==(const DiceOrder&) const = default;
};

struct TerrainOrder {
    MapType type;
    bool operator==(const TerrainOrder&) const = default;
};

struct ResultOrder {
    Score score;
    bool operator==(const ResultOrder&) const = default;
};

struct TakeOrder {
    std::vector<StrongholdId> strongholds;
    bool operator==(const TakeOrder&) const = default;
};

struct DoneOrder {
    bool operator==(const DoneOrder&) const = default;
};

using Order = std::variant<PlayerOrder, FirstOrder, AttackOrder, DiceOrder, TerrainOrder,
                           ResultOrder, TakeOrder, DoneOrder>;

/// Refuses text that is no order. Whether the order is legal now is the referee's business.
[[nodiscard]] Order parseOrder(const Board& board, std::string_view text);

/// The one text form of an order: parseOrder(board, formatOrder(board, order)) == order.
[[nodiscard]] std::string formatOrder(const Board& board, const Order& order);

} // namespace thorns::crown
