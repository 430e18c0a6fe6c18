#pragma once

#include "rules/field_of_glory/model/board.hpp"
#include "rules/field_of_glory/model/map_type.hpp"

#include <optional>
#include <string_view>

// Typed names match by id, name or other spelling, whatever their case or accents. The functions
// that end in Named refuse anything else, with a suggestion for a near miss.
namespace thorns::field_of_glory {

[[nodiscard]] std::optional<StrongholdId> findStronghold(const Board& board, std::string_view name);
[[nodiscard]] std::optional<Faction> findFaction(const Board& board, std::string_view name);
[[nodiscard]] std::optional<AllyId> findAlly(const Board& board, std::string_view name);
[[nodiscard]] std::optional<MapType> findMapType(const Board& board, std::string_view name);

[[nodiscard]] StrongholdId strongholdNamed(const Board& board, std::string_view name);
/// "beaufort tiberias", "Tartus - Krak des Chevaliers", "Acre to Tyre".
[[nodiscard]] std::array<StrongholdId, 2> twoStrongholdsNamed(const Board& board,
                                                              std::string_view names);
[[nodiscard]] Faction factionNamed(const Board& board, std::string_view name);
[[nodiscard]] MapType mapTypeNamed(const Board& board, std::string_view name);

} // namespace thorns::field_of_glory
