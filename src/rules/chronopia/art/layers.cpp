#include "rules/chronopia/art/layers.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/drawing/map_drawing.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/record/explain.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace thorns::chronopia {
namespace {

constexpr double apothem = hexRadius * std::numbers::sqrt3 / 2;
constexpr Colour sea{0xA8CFDE};
constexpr Colour depths{0x3B3542};

MapPoint middleOfSide(std::size_t side) {
    return polar(apothem, 30 + 60 * static_cast<double>(side));
}

/// That of a hex which faces another, or the sea.
std::optional<std::size_t> sideToward(const Grid& grid, HexId hex, std::optional<HexId> other) {
    for (const std::size_t side : {1U, 4U, 0U, 2U, 3U, 5U}) {
        if (grid.acrossEachSide(hex)[side] == other) {
            return side;
        }
    }
    return std::nullopt;
}

void drawRiverIn(const Canvas& canvas, const Grid& grid, const Hexes& river, std::size_t place) {
    const HexId hex = river[place];
    const std::optional<std::size_t> in =
        place > 0 ? sideToward(grid, hex, river[place - 1]) : std::nullopt;
    const std::optional<std::size_t> out = sideToward(
        grid, hex, place + 1 < river.size() ? std::optional(river[place + 1]) : std::nullopt);
    const MapPoint from = in ? middleOfSide(*in) : MapPoint{};
    const MapPoint to = out ? middleOfSide(*out) : MapPoint{};
    Contour course;
    constexpr int samples = 12;
    for (int sample = 0; sample <= samples; ++sample) {
        const double done = static_cast<double>(sample) / samples;
        const double meander =
            5 * std::sin(2 * std::numbers::pi * done) * std::sin(std::numbers::pi * done);
        course.push_back(from * ((1 - done) * (1 - done)) + to * (done * done) +
                         across(from, to) * meander);
    }
    if (!out) {
        canvas.disc({}, 11, Colour{0x4F9CCB});
    }
    drawRiver(canvas, course, out.has_value());
}

void drawSurroundings(const Canvas& canvas, const Sheet& sheet) {
    // Far beyond the sheet, to fill a window of any shape.
    constexpr double far = 3 * Sheet::width;
    const auto fillFrom = [&](double top, Colour colour) {
        canvas.shape(
            {contourOf({{-far, top}, {Sheet::width + 2 * far, sheet.height() + far - top}})},
            colour);
    };
    fillFrom(-far, sea);
    if (sheet.withLabyrinth) {
        fillFrom(sheet.levelHeight + sheet.legendHeight, depths);
    }
    for (const auto& [reach, colour] :
         {std::pair{14.0, Colour{0xBADBE6}}, {7.0, Colour{0xCFE7EE}}, {2.0, Colour{0x6E6246}}}) {
        for (const HexId hex : sheet.grid.all(false)) {
            if (sheet.grid.isCoast(hex)) {
                canvas.at(sheet.centreOf(hex)).shape({hexShape(sheet.radius + reach)}, colour);
            }
        }
    }
}

/// A band inside each side that faces somebody else.
void drawBorder(const Canvas& canvas, const State& seen, HexId hex) {
    constexpr double thickness = 5.5;
    static const Contour corners = hexShape();
    std::array<bool, Grid::sides> faces{};
    std::ranges::transform(
        seen.grid().acrossEachSide(hex), faces.begin(),
        [&](std::optional<HexId> next) { return !next || seen[*next].holder != seen[hex].holder; });
    const auto inner = [&](std::size_t corner, std::size_t beyond, bool turns) {
        const MapPoint toward = turns ? MapPoint{} : corners[beyond % corners.size()];
        return corners[corner % corners.size()] +
               (toward - corners[corner % corners.size()]) * (thickness / hexRadius);
    };
    std::vector<Contour> bands;
    for (std::size_t side = 0; side < faces.size(); ++side) {
        if (faces[side]) {
            bands.push_back({corners[side], corners[(side + 1) % corners.size()],
                             inner(side + 1, side + 2, faces[(side + 1) % faces.size()]),
                             inner(side, side + 5, faces[(side + 5) % faces.size()])});
        }
    }
    if (!bands.empty()) {
        canvas.shape(std::move(bands), (*seen.scenario)[*seen[hex].holder].emblem.colour);
    }
}

void drawRoadsIn(const Canvas& canvas, const State& seen, HexId hex) {
    std::vector<Contour> courses;
    for (std::size_t side = 0; side < Grid::sides; ++side) {
        if (const std::optional<HexId> next = seen.grid().acrossEachSide(hex)[side];
            next && seen[*next].built.contains(Improvement::Roads)) {
            courses.push_back({{}, middleOfSide(side)});
        }
    }
    drawRoad(canvas, courses.empty() ? std::vector<Contour>{{{-39, 6}, {39, 6}}} : courses);
}

void drawSigns(const Canvas& canvas, const State& seen, HexId id) {
    const Hex& hex = seen[id];
    std::vector<std::function<void(const Canvas&)>> signs;
    for (const Improvement kind : improvements) {
        if (kind != Improvement::Roads && hex.built.contains(kind)) {
            signs.emplace_back([kind](const Canvas& spot) { drawSign(spot, kind); });
        }
    }
    if (hex.entrance) {
        signs.emplace_back(drawEntrance);
    }
    for (const Agents& agents : seen.agents) {
        if (agents.hex == id) {
            signs.emplace_back([&](const Canvas& spot) {
                drawEye(spot, (*seen.scenario)[agents.owner].emblem.colour);
            });
        }
    }
    constexpr std::size_t inOneRow = 5;
    const std::size_t across = signs.size() > inOneRow ? (signs.size() + 1) / 2 : signs.size();
    const double pitch = std::min(signs.size() > inOneRow ? 14.5 : 23.0,
                                  78 / static_cast<double>(std::max<std::size_t>(across, 1)));
    for (std::size_t index = 0; index < signs.size(); ++index) {
        const double column =
            static_cast<double>(index % across) - static_cast<double>(across - 1) / 2;
        const double y = signs.size() > inOneRow ? (index < across ? -12.5 : 2) : -6;
        signs[index](canvas.at({column * pitch, y}, pitch / (2 * signRadius + 1)));
    }
}

std::vector<std::string> armyLines(const State& seen, const Army& army) {
    if (!seen.shows(army.id.player)) {
        return {"Their strength is not known."};
    }
    std::vector<std::string> lines{counted(seen.points(army), "point") +
                                       (isLegal(seen, army) ? "" : ", and not a legal army"),
                                   {}};
    constexpr std::size_t longestLine = 60;
    for (const Unit& unit : *army.units) {
        if (lines.back().size() > longestLine) {
            lines.emplace_back();
        }
        lines.back().append(unit.name).append(&unit == &army.units->back() ? "" : ", ");
    }
    return lines;
}

} // namespace

Sheet::Sheet(Grid ofGrid, double ofLegend, bool showsLabyrinth)
    : grid(ofGrid), legendHeight(ofLegend), withLabyrinth(showsLabyrinth),
      radius(std::min((width - 2 * margin) / (1.5 * grid.columns + 0.5),
                      1.1 * width / (std::numbers::sqrt3 * (grid.rows + 0.5)))),
      levelHeight(std::ceil(radius * std::numbers::sqrt3 * (grid.rows + 0.5) + 2 * margin)) {}

MapPoint Sheet::centreOf(HexId hex) const {
    return grid.centreOf(hex) * radius +
           MapPoint{(width - radius * (1.5 * grid.columns + 0.5)) / 2,
                    margin + (grid.isBelow(hex) ? levelHeight + legendHeight : 0)};
}

DrawingPtr groundOfHexes(const State& seen, const Sheet& sheet, const MapSheet& paper) {
    const auto drawing = std::make_shared<Drawing>(bareSheet(paper));
    const Canvas canvas(*drawing);
    drawSurroundings(canvas, sheet);
    const Hexes hexes = sheet.grid.all(sheet.withLabyrinth);
    for (const HexId hex : hexes) {
        if (seen[hex].terrain == Terrain::Unknown && sheet.grid.isBelow(hex)) {
            sheet.in(canvas, hex).shape({hexShape()}, Colour{0x5B5464}, Pen{depths, 1});
        } else {
            drawTerrain(sheet.in(canvas, hex), seen[hex].terrain,
                        seen[hex].knownTo.empty() && !seen.reader,
                        sheet.grid.columnOf(hex) * 5 + sheet.grid.rowOf(hex) * 7);
        }
    }
    for (const Hexes& river : seen.scenario->world.rivers) {
        for (std::size_t place = 0; seen.uses(Option::Rivers) && place < river.size(); ++place) {
            if (seen[river[place]].terrain != Terrain::Unknown) {
                drawRiverIn(sheet.in(canvas, river[place]), sheet.grid, river, place);
            }
        }
    }
    for (const HexId hex : hexes) {
        const Terrain terrain = seen[hex].terrain;
        const bool isDark =
            sheet.grid.isBelow(hex) && (terrain >= Terrain::Rock || seen[hex].knownTo.empty());
        sheet.in(canvas, hex)
            .words({seen.name(hex), {0, -25}, {14}, Anchor::Middle},
                   isDark ? Colour{0xEDE8F4} : ink::text);
        if (terrain == Terrain::Unknown) {
            sheet.in(canvas, hex)
                .words({"?", {0, 15}, {34}, Anchor::Middle},
                       isDark ? Colour{0x797184} : Colour{0xCBC0A2});
        }
    }
    return drawing;
}

void drawHoldings(const Canvas& canvas, const State& seen, const Sheet& sheet) {
    for (const HexId id : sheet.grid.all(sheet.withLabyrinth)) {
        const Hex& hex = seen[id];
        if (hex.knownTo.empty() && hex.built.empty() && !hex.entrance) {
            continue;
        }
        const Canvas spot = sheet.in(canvas, id);
        if (hex.holder) {
            drawBorder(spot, seen, id);
        }
        if (hex.built.contains(Improvement::Roads)) {
            drawRoadsIn(spot, seen, id);
        }
        if (hex.holder) {
            const bool isHome = seen.scenario->world.homeOf(*hex.holder) == id;
            spot.disc({-24, -27}, isHome ? 10.2 : 8.4, isHome ? Colour{0xFFD75E} : ink::paper);
            drawEmblem(spot.at({-24, -27}, 7.4), (*seen.scenario)[*hex.holder].emblem);
        }
        if (seen.meetingIn(id) != nullptr) {
            drawSwords(spot.at({25, -27}, 0.62));
        } else if (hex.contested) {
            drawContested(spot.at({25, -27}, 0.82));
        }
        drawSigns(spot, seen, id);
    }
}

std::vector<MapCounter> drawArmies(const Canvas& canvas, const State& seen, const Sheet& sheet) {
    std::vector<MapCounter> counters;
    std::map<HexId, int> placed;
    for (const Army& army : seen.armies) {
        const auto count = static_cast<int>(std::ranges::count(seen.armies, army.hex, &Army::hex));
        const int columns = static_cast<int>(std::ceil(std::sqrt(count / 2.0)));
        const int rows = (count + columns - 1) / columns;
        const double scale =
            std::min({1.0, 72 / (columns * counterSize.x), 33 / (rows * counterSize.y)});
        const int place = placed[army.hex]++;
        const int row = place / columns;
        const MapPoint middle{(place % columns - (columns - 1) / 2.0) * counterSize.x * scale,
                              (rows == 1 ? 19 : 24) +
                                  (row - (rows - 1) / 2.0) * counterSize.y * scale};
        const bool shown = seen.shows(army.id.player);
        drawArmy(sheet.in(canvas, army.hex).at(middle, scale),
                 (*seen.scenario)[army.id.player].emblem,
                 shown ? std::to_string(army.id.number) : "",
                 shown ? std::to_string(seen.points(army)) : "?", shown && !isLegal(seen, army));
        const double unit = sheet.radius / hexRadius;
        counters.push_back({indexOf(army.hex),
                            {sheet.centreOf(army.hex) + (middle - counterSize * (scale / 2)) * unit,
                             counterSize * (scale * unit)},
                            shown ? seen.name(army.id) : "Forces of " + seen.the(army.id.player),
                            armyLines(seen, army)});
    }
    return counters;
}

} // namespace thorns::chronopia
