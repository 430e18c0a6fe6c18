#include "core/drawing/map_drawing.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/drawing/legend.hpp"

namespace thorns {

Drawing groundOf(const MapModel& map, const MapLayout& layout) {
    Drawing drawing{map.sheet.frame, {}};
    drawing.marks.push_back({Mark::Image{map.sheet.image, map.sheet.size, map.sheet.imageData},
                             ink::paper, std::nullopt});
    drawRoads(Canvas(drawing), layout.roads());
    drawLegend(Canvas(drawing), map);
    return drawing;
}

Drawing markersOf(const MapModel& map, const MapLayout& layout,
                  const std::optional<MapArrow>& arrow) {
    Drawing drawing{map.sheet.frame, {}};
    const Canvas canvas(drawing);
    for (const MapPlace& place : map.places) {
        drawMarker(canvas.at(place.at), place.owner, place.rings);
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
