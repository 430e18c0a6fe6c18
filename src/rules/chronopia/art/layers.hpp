#pragma once

#include "core/drawing/drawing.hpp"
#include "rules/chronopia/art/symbols.hpp"
#include "rules/chronopia/model/state.hpp"

namespace thorns::chronopia {

/// Where a map's parts stand: the surface, under it the legend, and under that any labyrinth.
struct Sheet {
    static constexpr double width = 1000;
    static constexpr double margin = 26;

    Sheet(Grid ofGrid, double ofLegend, bool showsLabyrinth);

    [[nodiscard]] MapPoint centreOf(HexId hex) const;
    /// About a hex's centre, in the units of symbols.hpp.
    [[nodiscard]] Canvas in(const Canvas& canvas, HexId hex) const {
        return canvas.at(centreOf(hex), radius / hexRadius);
    }
    [[nodiscard]] double height() const {
        return levelHeight * (withLabyrinth ? 2 : 1) + legendHeight;
    }
    bool operator==(const Sheet&) const = default;

    Grid grid;
    double legendHeight;
    bool withLabyrinth;
    double radius;
    double levelHeight;
};

/// The sea, the terrain, the rivers and the hexes' names.
[[nodiscard]] DrawingPtr groundOfHexes(const State& seen, const Sheet& sheet,
                                       const MapSheet& paper);
/// Borders, roads and signs.
void drawHoldings(const Canvas& canvas, const State& seen, const Sheet& sheet);
/// A counter for each army, in their order.
[[nodiscard]] std::vector<MapCounter> drawArmies(const Canvas& canvas, const State& seen,
                                                 const Sheet& sheet);

} // namespace thorns::chronopia
