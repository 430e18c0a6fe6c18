#include "rules/field_of_glory/model/map_type.hpp"

#include "core/refusal.hpp"

namespace thorns::field_of_glory {
namespace {

std::size_t rowFor(const std::vector<MapTypeRow>& table, int face) {
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (table[row].from <= face && face <= table[row].to) {
            return row;
        }
    }
    throw Refusal("A map type die shows 1 to " + std::to_string(MapTypeTables::dieSides) +
                  ", not " + std::to_string(face) + ".");
}

} // namespace

bool needsSecondDie(const MapTypeTables& tables, int firstDie) {
    return !tables.firstDie[rowFor(tables.firstDie, firstDie)].final;
}

Battlefield battlefieldFor(const Scenario& scenario, StrongholdId target, Dice& dice,
                           const std::string& words) {
    if (const std::string& own = scenario.strongholds[indexOf(target)].terrain; !own.empty()) {
        return {own, Battlefield::Source::Fixed};
    }
    const MapTypeTables& tables = scenario.mapTypes;
    if (tables.firstDie.empty()) {
        return {"Pot luck", Battlefield::Source::PotLuck};
    }
    dice.drawFrom(words);
    MapDice rolled{dice.roll(MapTypeTables::dieSides), std::nullopt};
    if (needsSecondDie(tables, rolled.first)) {
        rolled.second = dice.roll(MapTypeTables::dieSides);
    }
    return {nameOf(tables, mapTypeOf(tables, rolled)), Battlefield::Source::RolledHere, rolled,
            dice.line()};
}

MapType mapTypeOf(const MapTypeTables& tables, MapDice dice) {
    MapType type{rowFor(tables.firstDie, dice.first), std::nullopt};
    if (needsSecondDie(tables, dice.first) != dice.second.has_value()) {
        throw Refusal(
            "A first die of " + std::to_string(dice.first) + " gives " +
            tables.firstDie[type.firstRow].name +
            (dice.second ? ", so there is no second die." : ", which needs a second die."));
    }
    if (dice.second) {
        type.secondRow = rowFor(tables.secondDie, *dice.second);
    }
    return type;
}

std::vector<MapType> allMapTypes(const MapTypeTables& tables) {
    std::vector<MapType> types;
    for (std::size_t first = 0; first < tables.firstDie.size(); ++first) {
        if (tables.firstDie[first].final) {
            types.push_back({first, std::nullopt});
            continue;
        }
        for (std::size_t second = 0; second < tables.secondDie.size(); ++second) {
            types.push_back({first, second});
        }
    }
    return types;
}

std::string nameOf(const MapTypeTables& tables, MapType type) {
    const std::string& ground = tables.firstDie[type.firstRow].name;
    return type.secondRow ? tables.secondDie[*type.secondRow].name + " " + ground : ground;
}

} // namespace thorns::field_of_glory
