#include "rules/chronopia/art/symbols.hpp"

#include "core/drawing/heraldry.hpp"

namespace thorns::chronopia {
namespace {

constexpr Colour signInk{0x33261A};
constexpr Colour roofRed{0xA8391F};

Contour box(double left, double top, double width, double height) {
    return contourOf({{left, top}, {width, height}});
}

std::vector<Contour> stamped(const Contour& shape, std::initializer_list<MapPoint> spots,
                             double size, bool mirrored) {
    std::vector<Contour> all;
    for (const MapPoint spot : spots) {
        Contour& copy = all.emplace_back();
        for (const MapPoint point : shape) {
            copy.push_back(MapPoint{mirrored ? -spot.x : spot.x, spot.y} + point * size);
        }
    }
    return all;
}

Colour fadedIf(bool faded, Colour colour, bool below) {
    return faded ? blended(colour, below ? Colour{0x5B5464} : Colour{0xEFE8D4}, 0.6) : colour;
}

/// `spots` are where its trees, peaks or stones stand.
void drawFeatures(const Canvas& canvas, Terrain terrain, bool faded,
                  std::initializer_list<MapPoint> spots, bool mirrored) {
    const auto tone = [&](std::uint32_t rgb) {
        return fadedIf(faded, Colour{rgb}, terrain >= Terrain::Cavern);
    };
    const auto each = [&](const Contour& shape) { return stamped(shape, spots, 1, mirrored); };
    switch (terrain) {
    case Terrain::Plains:
        return canvas.shape(each({{-5, 3}, {-6, -2}, {-2, 2}, {0, -5}, {2, 2}, {6, -2}, {5, 3}}),
                            tone(0xA3AE55));
    case Terrain::Woods:
        return canvas.shape(each({{0, -12},
                                  {5, -3},
                                  {2.5, -3},
                                  {8, 6},
                                  {1.3, 6},
                                  {1.3, 10},
                                  {-1.3, 10},
                                  {-1.3, 6},
                                  {-8, 6},
                                  {-2.5, -3},
                                  {-5, -3}}),
                            tone(0x3F7442));
    case Terrain::Mountains:
        canvas.shape(each({{-14, 9}, {0, -13}, {14, 9}}), tone(0x7A6C5E));
        return canvas.shape(each({{-14, 9}, {0, -13}, {-2, -2}, {2, 2}, {-1, 9}}), tone(0xEBE5DA));
    case Terrain::Wastelands:
        return canvas.shape(
            each({{-12, 3}, {-5, -2}, {1, -3.5}, {6, -1}, {12, 3}, {2, -0.6}, {-4, 0.4}}),
            tone(0xB5803F));
    case Terrain::Cavern:
        return canvas.shape(each({{-7, 7}, {-4, -3}, {-2, 3}, {1, -9}, {4, 4}, {6, 0}, {8, 7}}),
                            tone(0x8577A6));
    case Terrain::Tunnel:
        return canvas.shape(each({{-4, 2}, {-2, -2}, {3, -2}, {4, 2}}), tone(0x777082));
    default:
        return;
    }
}

void drawPlate(const Canvas& canvas) {
    canvas.disc({}, signRadius, ink::paper, Pen{signInk, 0.9});
}

void drawSettlement(const Canvas& canvas, int stage) {
    const std::array<std::vector<Contour>, 3> walls{
        {{box(-4.5, -0.5, 9, 6)},
         {box(-7.5, 1, 7, 5), box(0.5, -2, 6.5, 8)},
         {box(-8, 1, 4.5, 4.5), box(-2.6, -3.5, 5.2, 10.5), box(3.5, 0, 4.5, 5.5)}}};
    const std::array<std::vector<Contour>, 3> roofs{
        {{{{-7, -0.5}, {0, -7}, {7, -0.5}}},
         {{{-8.7, 1}, {-4, -4}, {0.5, 1}}, {{-0.7, -2}, {3.7, -7.5}, {8.2, -2}}},
         {{{-9, 1}, {-5.7, -4}, {-2.6, 1}},
          {{-3.8, -3.5}, {0, -10}, {3.8, -3.5}},
          {{2.6, 0}, {5.7, -5.5}, {9, 0}}}}};
    canvas.shape(walls[static_cast<std::size_t>(stage)], signInk);
    canvas.shape(roofs[static_cast<std::size_t>(stage)], roofRed);
}

void drawWalls(const Canvas& canvas, int level) {
    canvas.shape({{{-7, 7},
                   {-7, -7},
                   {-3.8, -7},
                   {-3.8, -4.3},
                   {-1.6, -4.3},
                   {-1.6, -7},
                   {1.6, -7},
                   {1.6, -4.3},
                   {3.8, -4.3},
                   {3.8, -7},
                   {7, -7},
                   {7, 7}}},
                 Colour{0x4F555E});
    std::vector<Contour> slits;
    for (int slit = 0; slit < level; ++slit) {
        slits.push_back(box((slit - (level - 1) / 2.0) * 3.8 - 1, -1.8, 2, 6.6));
    }
    canvas.shape(slits, ink::white);
}

} // namespace

Contour hexShape(double radius) {
    static const Contour unit{polar(1, 0),   polar(1, 60),  polar(1, 120),
                              polar(1, 180), polar(1, 240), polar(1, 300)};
    Contour shape = unit;
    for (MapPoint& corner : shape) {
        corner = corner * radius;
    }
    return shape;
}

Colour colourOf(Terrain terrain) {
    constexpr std::array<std::uint32_t, terrainWords.size()> colours{
        0xD8DE8E, 0x93BE7B, 0xBDB1A1, 0xE9C68F, 0xCFC6E2, 0xA39CAE, 0x2B2730, 0xEFE8D4};
    return Colour{colours[indexOf(terrain)]};
}

void drawTerrain(const Canvas& canvas, Terrain terrain, bool faded, int variety) {
    const Colour ground = fadedIf(faded, colourOf(terrain), terrain >= Terrain::Cavern);
    canvas.shape({hexShape()}, ground, Pen{shaded(ground, 0.8), 1});
    const bool mirrored = variety % 2 == 1;
    if (terrain == Terrain::Mountains) {
        drawFeatures(canvas, terrain, faded, {{-21, -3}, {17, -7}, {-2, 20}}, mirrored);
    } else if (variety % 3 == 0) {
        drawFeatures(canvas, terrain, faded, {{-28, -2}, {0, -9}, {27, -6}, {-13, 22}, {16, 18}},
                     mirrored);
    } else {
        drawFeatures(canvas, terrain, faded, {{-24, -8}, {22, -10}, {-2, 3}, {-17, 23}, {21, 19}},
                     mirrored);
    }
}

void drawSwatch(const Canvas& canvas, Terrain terrain) {
    canvas.shape({hexShape(14)}, colourOf(terrain), Pen{shaded(colourOf(terrain), 0.7), 0.8});
    drawFeatures(canvas.at({}, 0.75), terrain, false, {MapPoint{}}, false);
    if (terrain == Terrain::Unknown) {
        canvas.words({"?", {0, 6}, {17}, Anchor::Middle}, ink::faint);
    }
}

void drawSign(const Canvas& canvas, Improvement improvement) {
    using enum Improvement;
    if (improvement == Roads) {
        drawRoad(canvas, {{{-11, 4}, {11, -4}}});
        return;
    }
    drawPlate(canvas);
    const auto from = [improvement](Improvement first) {
        return static_cast<int>(indexOf(improvement) - indexOf(first));
    };
    switch (improvement) {
    case Village:
    case Town:
    case City:
        return drawSettlement(canvas, from(Village));
    case Market:
        canvas.lines({{{0, -7}, {0, 6.5}}, {{-5, -4.5}, {5, -4.5}}, {{-3, 6.5}, {3, 6.5}}},
                     {signInk, 1.5});
        return canvas.shape({{{-5, -4}, {-2, 2}, {-8, 2}}, {{5, -4}, {8, 2}, {2, 2}}},
                            Colour{0xB07D12});
    case Port:
        return canvas.lines({{{0, -7}, {0, 7}},
                             {{-3.5, -3.5}, {3.5, -3.5}},
                             {{-6, 1.5}, {-4, 5.2}, {0, 7}, {4, 5.2}, {6, 1.5}}},
                            {ink::road, 1.9});
    case Mine:
        return canvas.lines(
            {{{-5.5, 6}, {3.5, -4}}, {{-3.5, -6.5}, {1.5, -6}, {5.5, -2.2}, {7, 3}}},
            {signInk, 2.1});
    case Temple:
        return canvas.shape({{{-8, -2.5}, {0, -8.5}, {8, -2.5}},
                             box(-6, -1.5, 2.4, 6),
                             box(-1.2, -1.5, 2.4, 6),
                             box(3.6, -1.5, 2.4, 6),
                             box(-7, 5, 14, 2)},
                            Colour{0x8A6410});
    case Academy:
        canvas.shape({shieldShape({{-6, -6.5}, {12, 15}})}, roofRed);
        return canvas.lines({{{-3.4, 1.5}, {0, -2.2}, {3.4, 1.5}}}, {ink::white, 1.9});
    case University:
        return canvas.shape({{{-8, 6}, {-4, 3}, {1.5, -9}, {4.2, 3}, {8, 6}}}, Colour{0x5B2E9E});
    default:
        return drawWalls(canvas, from(SimpleWalls) + 1);
    }
}

void drawEntrance(const Canvas& canvas) {
    canvas.disc({}, signRadius, Colour{0x2B2730}, Pen{ink::paper, 1});
    canvas.lines({{{-6.5, -5}, {-2.5, -5}, {-2.5, -1}, {1.5, -1}, {1.5, 3}, {5.5, 3}, {5.5, 6}}},
                 {ink::white, 1.9});
}

void drawEye(const Canvas& canvas, Colour owner) {
    canvas.disc({}, signRadius, owner, Pen{ink::paper, 1});
    canvas.shape({{{-8.5, 0}, {-4, -4}, {0, -5}, {4, -4}, {8.5, 0}, {4, 4}, {0, 5}, {-4, 4}}},
                 ink::white);
    canvas.disc({}, 2.8, ink::text);
}

void drawContested(const Canvas& canvas) {
    canvas.disc({}, signRadius, Colour{0xC62816}, Pen{ink::paper, 1});
    canvas.shape({box(-7, -2.2, 14, 4.4)}, ink::white);
}

void drawRoad(const Canvas& canvas, const std::vector<Contour>& courses) {
    canvas.lines(courses, {Colour{0x5C4121}, 6});
    canvas.lines(courses, {Colour{0xF1DDB0}, 3.4});
}

void drawRiver(const Canvas& canvas, const Contour& course, bool flows) {
    canvas.lines({course}, {Colour{0x4F9CCB}, 7});
    if (flows) {
        const MapPoint at = course[course.size() - 2];
        const MapPoint side = across(at, course.back()) * 3.4;
        const MapPoint ahead{-side.y, side.x};
        canvas.shape({{at + ahead * 1.3, at + side - ahead * 0.6, at - side - ahead * 0.6}},
                     ink::white);
    }
}

void drawArmy(const Canvas& canvas, Emblem emblem, const std::string& number,
              const std::string& points, bool illegal) {
    const Canvas plate = canvas.at(counterSize * -0.5);
    plate.shape({contourOf({{}, counterSize})}, emblem.colour, Pen{ink::paper, 1.4});
    drawEmblem(plate.at({number.empty() ? 15.0 : 9.5, 10.5}, 8.6), emblem);
    plate.words({number, {23, 15.6}, {number.size() > 1 ? 10.0 : 15.0}, Anchor::Middle},
                ink::white);
    plate.shape({box(29, 2.2, 36.8, 16.6)}, illegal ? Colour{0xFFC9BD} : ink::paper);
    const std::string text = points + (illegal ? "!" : "");
    plate.words(
        {text, {47.4, 15.6}, {std::min(15.0, 15 * 35 / textWidth(text, {15}))}, Anchor::Middle},
        ink::text);
}

} // namespace thorns::chronopia
