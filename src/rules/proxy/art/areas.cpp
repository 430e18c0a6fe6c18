#include "rules/proxy/art/areas.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/drawing/map_drawing.hpp"
#include "rules/proxy/art/borders.hpp"

namespace thorns::proxy {
namespace {

constexpr Font areaFont{20};
constexpr double symbolWidth = 24;

double widthOfRow(const MapPlace& area, bool foughtOver) {
    return area.shields * pipPitch + (area.owner ? symbolWidth : 0) +
           (foughtOver ? symbolWidth : 0);
}

} // namespace

DrawingPtr groundOfAreas(const MapModel& map, const std::vector<Border>& borders) {
    const auto drawing = std::make_shared<Drawing>(bareSheet(map.sheet));
    const Canvas canvas(*drawing);
    for (const MapPlace& area : map.places) {
        const Ink tint = area.owner ? Ink(shaded(area.owner->colour, 1.4), 0.27)
                                    : Ink(ink::faint, area.shields == 0 ? 0.2 : 0);
        canvas.shape(*area.outline, tint, Pen{ink::faint, 0.8});
    }
    using enum Border::Kind;
    for (const Border::Kind kind : {Clear, River, Obstructed, Sea}) {
        std::vector<Contour> courses;
        for (const Border& border : borders) {
            if (border.kind == kind) {
                courses.push_back(border.course.empty()
                                      ? Contour{map.places[indexOf(border.from)].at,
                                                map.places[indexOf(border.to)].at}
                                      : border.course);
            }
        }
        drawBorders(canvas, courses, kind);
    }
    return drawing;
}

void drawAreaName(const Canvas& canvas, const MapPlace& area, bool foughtOver) {
    const double width = widthOfRow(area, foughtOver);
    const MapPoint left = area.at - MapPoint{width / 2, 0};
    if (area.owner) {
        drawMarker(canvas.at(left + MapPoint{10.5, 11.5}, 0.66), area.owner);
    }
    if (foughtOver) {
        drawSwords(canvas.at(left + MapPoint{width - 10.5, 11.5}, 0.66));
    }
    std::vector<Contour> shields;
    for (int pip = 0; pip < area.shields; ++pip) {
        shields.push_back(shieldShape(
            {left + MapPoint{(area.owner ? symbolWidth : 0) + pip * pipPitch + 1, 4.5}, pipSize}));
    }
    drawName(canvas, {area.name, area.at + MapPoint{0, -4}, areaFont, Mark::Words::Anchor::Middle},
             shields);
}

MapRect boundsOfName(const MapPlace& area, bool foughtOver) {
    const double row = widthOfRow(area, foughtOver);
    const double width = std::max(textWidth(area.name, areaFont), row);
    return {area.at + MapPoint{-width / 2, -19}, {width, row > 0 ? 41.0 : 18.0}};
}

} // namespace thorns::proxy
