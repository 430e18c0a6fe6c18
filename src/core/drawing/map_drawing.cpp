#include "core/drawing/map_drawing.hpp"

#include "core/drawing/borders.hpp"
#include "core/drawing/counters.hpp"
#include "core/drawing/heraldry.hpp"
#include "core/drawing/legend.hpp"

namespace thorns {
namespace {

void drawAreas(const Canvas& canvas, const MapModel& map) {
    for (const MapPlace& place : map.places) {
        if (place.outline) {
            const Ink tint = place.owner ? Ink(shaded(place.owner->colour, 1.4), 0.27)
                                         : Ink(ink::faint, place.shields == 0 ? 0.2 : 0);
            canvas.shape(*place.outline, tint, Pen{ink::faint, 0.8});
        }
    }
}

void drawCounters(const Canvas& canvas, const MapModel& map, const MapLayout& layout) {
    for (std::size_t index = 0; index < map.counters.size(); ++index) {
        const MapPlace& place = map.places[map.counters[index].place];
        const MapPoint middle =
            layout.counters()[index].corner + layout.counters()[index].size * 0.5;
        // A crowded area's counters spill over its edge, and are tied to its name.
        if (!isInside(place, middle)) {
            canvas.lines({{middle, place.at}}, {ink::text, 1.4});
        }
    }
    for (std::size_t index = 0; index < map.counters.size(); ++index) {
        drawCounter(canvas.at(layout.counters()[index].corner), map.counters[index]);
    }
}

} // namespace

Drawing groundOf(const MapModel& map, const MapLayout& layout) {
    Drawing drawing{map.sheet.frame, {}};
    drawing.marks.push_back({Mark::Image{map.sheet.image, map.sheet.size, map.sheet.imageData},
                             ink::paper, std::nullopt});
    drawAreas(Canvas(drawing), map);
    using enum MapRoad::Line;
    for (const MapRoad::Line line : {Road, Frontier, River, Ridge, Sea}) {
        std::vector<Contour> courses;
        for (std::size_t index = 0; index < map.roads.size(); ++index) {
            if (map.roads[index].line == line) {
                courses.push_back(layout.roads()[index]);
            }
        }
        drawLines(Canvas(drawing), courses, line);
    }
    drawLegend(Canvas(drawing), map);
    return drawing;
}

Drawing markersOf(const MapModel& map, const MapLayout& layout,
                  const std::optional<MapArrow>& arrow) {
    Drawing drawing{map.sheet.frame, {}};
    const Canvas canvas(drawing);
    drawCounters(canvas, map, layout);
    for (std::size_t index = 0; index < map.places.size(); ++index) {
        const MapPlace& place = map.places[index];
        if (!place.outline) {
            drawMarker(canvas.at(place.at), place.owner, place.rings);
        } else if (place.owner) {
            drawMarker(canvas.at(layout.places()[index].badge, 0.66), place.owner);
        }
        if (place.contested) {
            drawSwords(canvas.at(layout.places()[index].swords, 0.66));
        }
    }
    for (std::size_t index = 0; index < map.places.size(); ++index) {
        if (const std::optional<Emblem>& first = map.places[index].firstOwner) {
            drawBadge(canvas.at(layout.places()[index].badge), *first);
        }
    }
    if (arrow) {
        drawArrow(canvas, layout.courseOf(*arrow), arrow->colour);
    }
    return drawing;
}

Drawing labelsOf(const MapModel& map, const MapLayout& layout) {
    Drawing drawing{map.sheet.frame, {}};
    const Canvas canvas(drawing);
    const Pen halo{{ink::paper, 0.88}, 4};
    for (const MapLayout::Place& place : layout.places()) {
        canvas.shape(place.shields, ink::road, halo);
        canvas.words(place.name, ink::text, halo);
        canvas.shape(place.shields, ink::road);
    }
    return drawing;
}

Drawing drawingOf(const MapModel& map) {
    const MapLayout layout(map);
    Drawing drawing = groundOf(map, layout);
    for (const Drawing& layer : {markersOf(map, layout, map.arrow), labelsOf(map, layout)}) {
        drawing.marks.insert(drawing.marks.end(), layer.marks.begin(), layer.marks.end());
    }
    drawing.frame.size.y += drawStandings(Canvas(drawing), map);
    return drawing;
}

} // namespace thorns
