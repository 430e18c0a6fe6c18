#pragma once

#include "core/campaign/dice.hpp"
#include "rules/field_of_glory/model/scenario.hpp"

#include <optional>
#include <string>
#include <vector>

namespace thorns::field_of_glory {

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

/// A battle's map type, and how it was come by.
struct Battlefield {
    enum class Source : std::uint8_t { RolledHere, RolledElsewhere, Named, Logged, Fixed, PotLuck };
    /// Empty for an imported battle whose log does not give it.
    std::string name;
    Source source{};
    std::optional<MapDice> dice{};
    /// Where the dice can be checked: the line that was hashed here, or the address of a roll made
    /// elsewhere.
    std::string proof{};
    bool operator==(const Battlefield&) const = default;
};

[[nodiscard]] bool needsSecondDie(const MapTypeTables& tables, int firstDie);
/// The target's own terrain, or else a roll, or else pot luck. Open dice are drawn from `words`.
[[nodiscard]] Battlefield battlefieldFor(const Scenario& scenario, StrongholdId target, Dice& dice,
                                         const std::string& words);

/// Refuses a face that a d10 lacks, and a second die that is missing or not called for.
[[nodiscard]] MapType mapTypeOf(const MapTypeTables& tables, MapDice dice);

[[nodiscard]] std::vector<MapType> allMapTypes(const MapTypeTables& tables);

/// "Desert", "Middle Eastern Plain".
[[nodiscard]] std::string nameOf(const MapTypeTables& tables, MapType type);

} // namespace thorns::field_of_glory
