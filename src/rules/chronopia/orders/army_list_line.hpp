#pragma once

#include "rules/chronopia/orders/army_list.hpp"

// One unit of an army list that is written as lines, and not as a table.
namespace thorns::chronopia {

inline constexpr std::array<ArmyList::Column, 8> columnsOfLines{
    ArmyList::Column::Name,     ArmyList::Column::Models, ArmyList::Column::Cost,
    ArmyList::Column::Total,    ArmyList::Column::Points, ArmyList::Column::Standard,
    ArmyList::Column::Musician, ArmyList::Column::Kind};

/// "10 Swordsmen @ 22 = 220", with a cell for each of those columns. Empty for any other line.
[[nodiscard]] std::vector<std::string> cellsOfLine(std::string_view line);

/// "wizard", "mage".
[[nodiscard]] bool namesACaster(std::string_view kind);

} // namespace thorns::chronopia
