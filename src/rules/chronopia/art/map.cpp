#include "rules/chronopia/art/map.hpp"

#include "core/campaign/order_text.hpp"
#include "core/drawing/heraldry.hpp"
#include "core/drawing/legend.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/art/layers.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>
#include <cmath>

namespace thorns::chronopia {
namespace {

std::vector<LegendRow> legendOfHexes(const State& seen, bool withLabyrinth) {
    std::vector<LegendRow> rows;
    const auto add = [&](std::string text, const auto& draw) {
        rows.push_back({drawn(draw), capitalised(std::move(text))});
    };
    for (const Terrain terrain : enumerators<Terrain, terrainWords.size()>()) {
        if (terrain == Terrain::Unknown ? seen.reader.has_value()
                                        : terrain < Terrain::Cavern || withLabyrinth) {
            add(nameOf(terrain), [terrain](const Canvas& canvas) { drawSwatch(canvas, terrain); });
        }
    }
    if (seen.uses(Option::Rivers)) {
        add("River", [](const Canvas& canvas) {
            drawRiver(canvas, {{-10, 0}, {1, 0}, {10, 0}}, true);
        });
    }
    for (const Improvement kind : improvements) {
        if (kind != Improvement::SimpleWalls && kind != Improvement::Fortress) {
            add(kind == Improvement::StoneWalls ? "Defences"
                                                : std::string(cutLastWord(nameOf(kind)).after),
                [kind](const Canvas& canvas) { drawSign(canvas.at({}, 1.12), kind); });
        }
    }
    if (seen.uses(Option::Labyrinth)) {
        add("Entrance", drawEntrance);
    }
    if (seen.uses(Option::Spies) && seen.reader != thePublic) {
        add("Spies", [](const Canvas& canvas) { drawEye(canvas, ink::faint); });
    }
    add("Meeting", [](const Canvas& canvas) { drawSwords(canvas.at({}, 0.72)); });
    add("Contested", drawContested);
    return rows;
}

std::string footnoteOf(const State& seen) {
    if (!seen.reader) {
        return "The referee's map, with every secret. Faded hexes are unknown to all players.";
    }
    return seen.reader == thePublic
               ? "The public map. A bar with a question mark is an army."
               : "For " + seen.the(*seen.reader) +
                     " only. A bar is an army, with its number and its points.";
}

} // namespace

MapModel mapOf(const State& seen) {
    const Grid& grid = seen.grid();
    const bool withLabyrinth =
        seen.uses(Option::Labyrinth) &&
        std::any_of(seen.hexes->begin() + grid.size(), seen.hexes->end(),
                    [](const Hex& it) { return it.terrain != Terrain::Unknown; });
    MapModel map;
    map.moment = momentOf(seen);
    map.title = "One line";
    map.legend = legendOfHexes(seen, withLabyrinth);
    map.legendColumns = 6;
    map.footnote = footnoteOf(seen);
    constexpr double underLegend = 9;
    const MapPoint legend = legendSize(map);
    const Sheet sheet(grid, std::ceil(legend.y) + underLegend, withLabyrinth);
    map.title = seen.scenario->name;
    const MapPoint size{Sheet::width, sheet.height()};
    const MapPoint level{Sheet::width, sheet.levelHeight + sheet.legendHeight};
    map.sheet = {{},
                 size,
                 {{}, size},
                 level - MapPoint{(Sheet::width - legend.x) / 2, underLegend},
                 nullptr};
    if (withLabyrinth) {
        map.levels = {{"Surface", {{}, level}}, {"Labyrinth", {{0, sheet.levelHeight}, level}}};
    }
    for (const HexId hex : grid.all(withLabyrinth)) {
        Contour outline = hexShape(sheet.radius);
        for (MapPoint& corner : outline) {
            corner = corner + sheet.centreOf(hex);
        }
        map.places.push_back(
            {.name = seen.name(hex),
             .at = sheet.centreOf(hex),
             .details = hexLines(seen, hex),
             .outline = std::make_shared<const std::vector<Contour>>(1, std::move(outline))});
    }
    map.ground = groundOfHexes(seen, sheet, map.sheet);
    map.pieces = drawn([&](const Canvas& canvas) {
        drawHoldings(canvas, seen, sheet);
        map.counters = drawArmies(canvas, seen, sheet);
    });
    for (const PlayerId player : seen.scenario->allPlayers()) {
        map.standings.push_back({(*seen.scenario)[player].emblem,
                                 withPlayer(seen, player),
                                 {hexCount(seen.hexesOf(player).size())}});
    }
    return map;
}

} // namespace thorns::chronopia
