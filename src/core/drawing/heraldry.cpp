#include "core/drawing/heraldry.hpp"

#include "core/enum_map.hpp"

#include <algorithm>
#include <array>

namespace thorns {
namespace {

constexpr double coreRadius = 16;
constexpr double ringWidth = 6;

/// What a cross of this colour stands on.
Colour fieldFor(Colour colour) {
    return luminanceOf(colour) > 0.6 ? ink::text : ink::white;
}

/// What stands on a field of this colour.
Colour chargeFor(Colour colour, Colour usual) {
    return luminanceOf(colour) > 0.33 ? ink::text : usual;
}

/// A cross potent between four crosslets.
void drawJerusalemCross(const Canvas& canvas, Colour colour) {
    std::vector<Contour> bars{
        contourOf({{-0.09, -0.8}, {0.18, 0.9}}), contourOf({{-0.23, -0.86}, {0.46, 0.16}}),
        contourOf({{0.385, -0.57}, {0.09, 0.28}}), contourOf({{0.29, -0.475}, {0.28, 0.09}})};
    constexpr std::size_t inQuarter = 4;
    while (bars.size() < 4 * inQuarter) {
        Contour turned = bars[bars.size() - inQuarter];
        for (MapPoint& point : turned) {
            point = {-point.y, point.x};
        }
        bars.push_back(std::move(turned));
    }
    canvas.disc({}, 1, fieldFor(colour));
    // Gold on white is faint, so the cross gets a darker edge.
    canvas.shape(bars, colour, Pen{shaded(colour, 0.6), 0.055});
    canvas.shape(bars, colour);
}

void drawRoundShield(const Canvas& canvas, Colour colour) {
    constexpr Colour steel{0xE9E4D8};
    canvas.disc({}, 1, shaded(colour, 0.6));
    canvas.disc({}, 0.87, shaded(colour, 0.95));
    canvas.disc({-0.06, -0.07}, 0.77, shaded(colour, 1.12));
    for (int rivet = 0; rivet < 8; ++rivet) {
        canvas.disc(polar(0.68, 45 * rivet + 22.5), 0.06, steel);
    }
    canvas.disc({}, 0.27, shaded(steel, 0.8), Pen{shaded(colour, 0.5), 0.06});
    canvas.disc({-0.05, -0.06}, 0.14, ink::white);
}

void drawGeorgeCross(const Canvas& canvas, Colour colour) {
    canvas.disc({}, 1, fieldFor(colour));
    canvas.shape(
        {contourOf({{-0.22, -0.98}, {0.44, 1.96}}), contourOf({{-0.98, -0.22}, {1.96, 0.44}})},
        colour);
}

void drawFleurDeLis(const Canvas& canvas, Colour colour) {
    const Colour gold = chargeFor(colour, Colour{0xFFD75E});
    canvas.disc({}, 1, colour);
    const Contour petal{{0.1, 0.14},   {0.16, -0.12}, {0.3, -0.32}, {0.48, -0.38},
                        {0.66, -0.28}, {0.72, -0.08}, {0.64, 0.1},  {0.48, 0.12},
                        {0.52, -0.04}, {0.42, -0.1},  {0.32, 0},    {0.28, 0.14}};
    const Contour foot{{0.1, 0.3}, {0.26, 0.3}, {0.42, 0.56}, {0.24, 0.54}};
    for (const double side : {-1.0, 1.0}) {
        for (Contour shape : {petal, foot}) {
            for (MapPoint& point : shape) {
                point.x *= side;
            }
            canvas.shape({shape}, gold);
        }
    }
    canvas.shape({{{0, -0.86},
                   {0.17, -0.6},
                   {0.21, -0.38},
                   {0.07, 0.14},
                   {0.12, 0.55},
                   {0, 0.8},
                   {-0.12, 0.55},
                   {-0.07, 0.14},
                   {-0.21, -0.38},
                   {-0.17, -0.6}}},
                 gold);
    canvas.shape({contourOf({{-0.34, 0.15}, {0.68, 0.14}})}, gold);
}

Contour starShape(int points, double outer, double inner) {
    Contour shape;
    for (int corner = 0; corner < 2 * points; ++corner) {
        shape.push_back(polar(corner % 2 == 0 ? outer : inner, 90 + 180.0 * corner / points));
    }
    return shape;
}

Contour roseShape() {
    Contour shape;
    for (int petal = 0; petal < 5; ++petal) {
        for (int turn = -105; turn <= 105; turn += 30) {
            shape.push_back(polar(0.48, 90 + 72 * petal) + polar(0.31, 90 + 72 * petal + turn));
        }
    }
    return shape;
}

Contour towerShape() {
    const Contour half{{0.1, -0.66}, {0.1, -0.44}, {0.27, -0.44}, {0.27, -0.66}, {0.5, -0.66},
                       {0.5, -0.2},  {0.36, -0.1}, {0.46, 0.64},  {0.14, 0.64},  {0.14, 0.26}};
    Contour shape = half;
    for (auto point = half.rbegin(); point != half.rend(); ++point) {
        shape.push_back({-point->x, point->y});
    }
    return shape;
}

Contour crescentShape() {
    Contour shape;
    for (int degrees = 48; degrees <= 312; degrees += 22) {
        shape.push_back(polar(0.74, degrees));
    }
    for (int degrees = 285; degrees >= 75; degrees -= 21) {
        shape.push_back(MapPoint{0.32, 0} + polar(0.55, degrees));
    }
    return shape;
}

/// One shape on the colour, for the emblems from Sun on.
void drawCharge(const Canvas& canvas, Emblem emblem) {
    static const std::array<Contour, 11> charges{
        starShape(10, 0.8, 0.5),
        {{-0.62, -0.5}, {0.62, -0.5}, {0.36, 0.7}, {0, -0.1}, {-0.36, 0.7}},
        {{0.58, -0.58},
         {0.54, 0.05},
         {0.3, 0.42},
         {-0.1, 0.54},
         {-0.4, 0.5},
         {-0.56, 0.64},
         {-0.64, 0.56},
         {-0.5, 0.4},
         {-0.54, 0.1},
         {-0.42, -0.3},
         {-0.05, -0.54}},
        {{-0.55, -0.6},
         {0.55, -0.6},
         {0.55, -0.08},
         {0.15, -0.08},
         {0.15, 0.76},
         {-0.15, 0.76},
         {-0.15, -0.08},
         {-0.55, -0.08}},
        starShape(4, 0.86, 0.26),
        {{0.3, -0.8}, {0.14, -0.16}, {0.54, -0.16}, {-0.3, 0.8}, {-0.14, 0.16}, {-0.54, 0.16}},
        {{0, -0.74}, {0.68, 0.46}, {-0.68, 0.46}},
        {{0, -0.8},
         {0.44, 0},
         {0.48, 0.3},
         {0.3, 0.6},
         {0, 0.7},
         {-0.3, 0.6},
         {-0.48, 0.3},
         {-0.44, 0}},
        roseShape(),
        towerShape(),
        crescentShape()};
    canvas.disc({}, 1, emblem.colour);
    if (emblem.shape != Emblem::Shape::Blank) {
        canvas.shape({charges[indexOf(emblem.shape) - indexOf(Emblem::Shape::Sun)]},
                     chargeFor(emblem.colour, ink::white));
    }
    if (emblem.shape == Emblem::Shape::Rose) {
        canvas.disc({}, 0.2, emblem.colour);
    }
}

void drawRing(const Canvas& canvas, Ring ring, double inner) {
    const Pen edge{shaded(ring.colour, 0.52), 0.8};
    constexpr int count = 14;
    constexpr double step = 360.0 / count;
    if (ring.shape == Ring::Shape::Plain) {
        canvas.disc({}, inner + ringWidth - 0.5, ring.colour, edge);
        return;
    }
    Contour rim;
    for (int lobe = 0; lobe < count; ++lobe) {
        if (ring.shape == Ring::Shape::Rayed) {
            rim.push_back(polar(inner + ringWidth + 1.5, step * lobe));
            rim.push_back(polar(inner + 2.5, step * (lobe + 0.5)));
        } else {
            for (int turn = -90; turn <= 90; turn += 36) {
                rim.push_back(polar(inner + 2.2, step * lobe) + polar(3.8, step * lobe + turn));
            }
        }
    }
    canvas.shape({rim}, ring.colour, edge);
}

} // namespace

void drawEmblem(const Canvas& canvas, Emblem emblem) {
    constexpr std::array drawers{drawJerusalemCross, drawRoundShield, drawGeorgeCross,
                                 drawFleurDeLis};
    if (indexOf(emblem.shape) < drawers.size()) {
        drawers[indexOf(emblem.shape)](canvas, emblem.colour);
    } else {
        drawCharge(canvas, emblem);
    }
}

double markerRadius(std::size_t rings) {
    return coreRadius + ringWidth * static_cast<double>(rings);
}

void drawMarker(const Canvas& canvas, const std::optional<Emblem>& owner,
                std::span<const Ring> rings) {
    for (std::size_t index = 0; index < rings.size(); ++index) {
        drawRing(canvas, rings[index], markerRadius(rings.size() - 1 - index));
    }
    canvas.disc({}, coreRadius, ink::road);
    constexpr double emblemRadius = coreRadius - 2.4;
    if (owner) {
        drawEmblem(canvas.at({}, emblemRadius), *owner);
    } else {
        canvas.disc({}, emblemRadius, ink::paper);
    }
}

void drawBadge(const Canvas& canvas, Emblem firstOwner) {
    canvas.disc({}, badgeRadius, ink::text, Pen{ink::paper, 1.2});
    drawEmblem(canvas.at({}, badgeRadius - 1.5), firstOwner);
}

void drawCrown(const Canvas& canvas) {
    canvas.shape(
        {{{-8, 0}, {-11.5, -11}, {-5, -6}, {0, -crownHeight}, {5, -6}, {11.5, -11}, {8, 0}}},
        Colour{0xFFD75E}, Pen{ink::text, 1.3});
}

Contour shieldShape(MapRect bounds) {
    const Contour side{{1, 0}, {1, 0.42}, {0.98, 0.56}, {0.92, 0.69}, {0.82, 0.8}, {0.68, 0.91}};
    Contour shape = side;
    shape.push_back({0.5, 1});
    for (auto point = side.rbegin(); point != side.rend(); ++point) {
        shape.push_back({1 - point->x, point->y});
    }
    for (MapPoint& point : shape) {
        point = bounds.corner + MapPoint{point.x * bounds.size.x, point.y * bounds.size.y};
    }
    return shape;
}

void drawName(const Canvas& canvas, const Mark::Words& name, const std::vector<Contour>& shields) {
    const Pen halo{{ink::paper, 0.88}, 4};
    canvas.shape(shields, ink::road, halo);
    canvas.words(name, ink::text, halo);
    canvas.shape(shields, ink::road);
}

void drawShield(const Canvas& canvas) {
    canvas.shape({shieldShape({{-6, -7}, {12, 15}})}, ink::road);
}

void drawRoads(const Canvas& canvas, const std::vector<Contour>& courses) {
    canvas.lines(courses, {{ink::paper, 0.67}, 6});
    canvas.lines(courses, {ink::road, 3.2});
}

void drawSeaRoutes(const Canvas& canvas, const std::vector<Contour>& courses) {
    std::vector<Contour> dashes;
    for (const Contour& course : courses) {
        const MapPoint run = course.back() - course.front();
        // The limit is for a scenario that puts two places absurdly far apart.
        const int count = std::clamp(static_cast<int>(distance({}, run) / 14), 3, 150);
        for (int dash = 0; dash < count; ++dash) {
            dashes.push_back({course.front() + run * ((dash + 0.3) / count),
                              course.front() + run * ((dash + 0.7) / count)});
        }
    }
    if (!dashes.empty()) {
        drawRoads(canvas, dashes);
    }
}

void drawSwords(const Canvas& canvas) {
    canvas.disc({}, coreRadius, Colour{0xFFD75E}, Pen{ink::text, 1.5});
    for (const double side : {-1.0, 1.0}) {
        canvas.lines({{{-9 * side, 9}, {9 * side, -9}}, {{-8.5 * side, 2}, {-2 * side, 8.5}}},
                     {ink::text, 2.6});
    }
}

void drawNumber(const Canvas& canvas, int number, bool isDark) {
    canvas.disc({}, numberRadius, isDark ? ink::text : ink::white,
                Pen{isDark ? ink::paper : ink::text, 1.6});
    canvas.words({std::to_string(number), {0, 6}, {19}, Mark::Words::Anchor::Middle},
                 isDark ? ink::white : ink::text);
}

void drawArrow(const Canvas& canvas, const Contour& course, Colour colour) {
    constexpr double headLength = 19;
    const MapPoint tip = course.back();
    std::size_t neck = course.size() - 1;
    while (neck > 1 && distance(course[neck], tip) < headLength) {
        --neck;
    }
    Contour shape;
    Contour back;
    for (std::size_t index = 0; index < neck; ++index) {
        const double half = 2 + 3 * static_cast<double>(index) / static_cast<double>(neck);
        const MapPoint side = across(course[index], course[index + 1]) * half;
        shape.push_back(course[index] + side);
        back.push_back(course[index] - side);
    }
    const MapPoint side = across(course[neck], tip);
    shape.insert(shape.end(), {course[neck] + side * 5, course[neck] + side * 12, tip,
                               course[neck] - side * 12, course[neck] - side * 5});
    shape.insert(shape.end(), back.rbegin(), back.rend());
    canvas.shape({shape}, ink::paper, Pen{ink::paper, 5.5});
    canvas.shape({shape}, colour, Pen{ink::text, 1.5});
}

} // namespace thorns
