#pragma once

#include "core/campaign/dice.hpp"
#include "rules/crown/model/scenario.hpp"

#include <optional>
#include <string>
#include <vector>

namespace thorns::crown {

/// A row of the first table and, unless that row is final, a row of the second.
struct MapType {
    std::size_t firstRow = 0;
    std::optional<std::size_t> secondRow;
    bool operator==(const MapType&) const = default;
};

struct MapDice {
    int first = 0;
    std::optional<int> second;
    bool operator==(const MapDice&) const = default;
};

[[nodiscard]] bool needsSecondDie(const MapTypeTables& tables, int firstDie);
[[nodiscard]] MapDice rollMapDice(const MapTypeTables& tables, Dice& dice);

/// Refuses a face that a d10 lacks, and a second die that is missing or not called for.
[[nodiscard]] MapType mapTypeOf(const MapTypeTables& tables, MapDice dice);

[[nodiscard]] std::vector<MapType> allMapTypes(const MapTypeTables& tables);

/// "Desert", "Middle Eastern Plain".
[[nodiscard]] std::string nameOf(const MapTypeTables& tables, MapType type);

} // namespace thorns::crown
