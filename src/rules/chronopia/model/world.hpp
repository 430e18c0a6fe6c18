#pragma once

#include "core/json/json.hpp"
#include "rules/chronopia/model/grid.hpp"

namespace thorns::chronopia {

/// The map as the referee lays it out, before anybody has explored it.
struct World {
    static constexpr int leastHexes = 30;
    static constexpr std::size_t hexesOfALand = 4;
    static constexpr std::size_t shortestRiver = 3;

    Grid grid;
    /// The terrain of both levels.
    std::vector<Terrain> terrain;
    /// Each from its source to its mouth.
    std::vector<Hexes> rivers;
    /// Each player's first hexes: the home, the chosen one, and two at random.
    std::vector<Hexes> lands;

    [[nodiscard]] Terrain operator[](HexId hex) const { return terrain[indexOf(hex)]; }
    Terrain& operator[](HexId hex) { return terrain[indexOf(hex)]; }
    [[nodiscard]] HexId homeOf(PlayerId player) const { return lands[indexOf(player)].front(); }
    [[nodiscard]] std::optional<PlayerId> firstHolderOf(HexId hex) const;
    /// Null where none flows.
    [[nodiscard]] const Hexes* riverIn(HexId hex) const;
    [[nodiscard]] std::optional<HexId> downriverOf(HexId hex) const;

    bool operator==(const World&) const = default;
};

/// Why the rules allow no start on this map.
[[nodiscard]] Objection flawOf(const World& world, bool withRivers);
/// Throws Refusal.
void checkSize(Grid grid, std::size_t players);

/// Throws Refusal, but leaves the flaws to flawOf.
[[nodiscard]] World readWorld(const JsonReader& json, std::size_t players);
[[nodiscard]] Grid readGrid(const JsonReader& json, std::size_t players);
[[nodiscard]] Json worldJson(const World& world);

/// A row of text for each row of a level, with a letter for each hex.
[[nodiscard]] Json terrainJson(Grid grid, const std::vector<Terrain>& terrain, bool below);
/// Adds a level's hexes to `terrain`.
void readTerrain(const JsonReader& json, Grid grid, bool below, std::vector<Terrain>& terrain);
[[nodiscard]] Hexes readHexes(const JsonReader& json, Grid grid);

} // namespace thorns::chronopia
