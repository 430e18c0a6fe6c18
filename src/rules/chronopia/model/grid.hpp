#pragma once

#include "core/drawing/map_model.hpp"
#include "rules/chronopia/model/types.hpp"

#include <string_view>

namespace thorns::chronopia {

/// Flat-topped hexes in columns, of which every second stands half a hex lower. The ocean is all
/// around. The ids of the labyrinth follow those of the surface.
struct Grid {
    static constexpr int leastSide = 4;
    static constexpr int longestSide = 26;
    static constexpr std::size_t sides = 6;

    int columns = 0;
    int rows = 0;

    /// The number of hexes on one level.
    [[nodiscard]] int size() const { return columns * rows; }
    [[nodiscard]] HexId at(int column, int row) const {
        return static_cast<HexId>(row * columns + column);
    }
    [[nodiscard]] int columnOf(HexId hex) const { return static_cast<int>(hex) % columns; }
    [[nodiscard]] int rowOf(HexId hex) const { return static_cast<int>(hex) % size() / columns; }
    [[nodiscard]] bool isBelow(HexId hex) const { return static_cast<int>(hex) >= size(); }
    /// The hex under this one, or over it.
    [[nodiscard]] HexId otherLevel(HexId hex) const {
        return static_cast<HexId>((static_cast<int>(hex) + size()) % (2 * size()));
    }
    [[nodiscard]] bool isCoast(HexId hex) const;
    [[nodiscard]] Hexes all(bool withLabyrinth) const;

    /// On the same level. The sides run anticlockwise from the upper right.
    [[nodiscard]] std::array<std::optional<HexId>, sides> acrossEachSide(HexId hex) const;
    [[nodiscard]] Hexes around(HexId hex) const;
    [[nodiscard]] bool touch(HexId one, HexId other) const;
    /// In radii, from the top left corner of its level.
    [[nodiscard]] MapPoint centreOf(HexId hex) const;

    /// "C4", and "UC4" under it.
    [[nodiscard]] std::string name(HexId hex) const;
    [[nodiscard]] std::vector<std::string> names(const Hexes& hexes) const;
    /// Throws Refusal.
    [[nodiscard]] HexId named(std::string_view text) const;
    /// The names stand between spaces or commas.
    [[nodiscard]] Hexes allNamed(std::string_view text) const;

    bool operator==(const Grid&) const = default;
};

} // namespace thorns::chronopia
