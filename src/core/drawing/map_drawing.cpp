#include "core/drawing/map_drawing.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/drawing/label_placing.hpp"
#include "core/drawing/legend.hpp"

namespace thorns {
namespace {

/// The window shows what stands at the edge or beyond it, and so must a picture.
MapRect wholeFrameOf(const MapModel& map, const MapLayout& layout) {
    MapRect frame = layout.frame();
    for (std::size_t index = 0; !map.ground && index < map.places.size(); ++index) {
        const MapPlace& place = map.places[index];
        const MapRect bounds =
            united(markerBounds(place), labelBounds(place, layout.places()[index].label));
        frame = frame.contains(bounds) ? frame : united(frame, widened(bounds, haloWidth));
    }
    return frame;
}

} // namespace

Drawing bareSheet(const MapSheet& sheet) {
    return {sheet.frame,
            {{Mark::Image{sheet.image, sheet.size, sheet.imageData}, ink::paper, std::nullopt}}};
}

DrawingPtr groundOf(const MapModel& map, const MapLayout& layout) {
    if (map.ground) {
        return map.ground;
    }
    const auto drawing = std::make_shared<Drawing>(bareSheet(map.sheet));
    std::vector<Contour> byLand;
    std::vector<Contour> bySea;
    for (std::size_t index = 0; index < map.roads.size(); ++index) {
        (map.roads[index].isBySea ? bySea : byLand).push_back(layout.roads()[index]);
    }
    drawSeaRoutes(Canvas(*drawing), bySea);
    drawRoads(Canvas(*drawing), byLand);
    return drawing;
}

DrawingPtr markersOf(const MapModel& map, const MapLayout& layout,
                     const std::optional<MapArrow>& arrow) {
    return drawn([&](const Canvas& canvas) {
        drawLegend(canvas, map, layout.legend());
        for (const MapPlace& place : map.places) {
            if (!place.outline) {
                drawMarker(canvas.at(place.at), place.owner, place.rings);
            }
        }
        for (std::size_t index = 0; index < map.places.size(); ++index) {
            if (const MapLayout::Place& place = layout.places()[index];
                map.places[index].isCapital) {
                drawCrown(canvas.at(place.centre - MapPoint{0, place.radius - 2}));
            }
            if (const std::optional<Emblem>& first = map.places[index].firstOwner) {
                drawBadge(canvas.at(layout.places()[index].badge), *first);
            }
        }
        if (arrow) {
            drawArrow(canvas, layout.courseOf(*arrow), arrow->colour);
        }
    });
}

DrawingPtr labelsOf(const MapModel& map, const MapLayout& layout) {
    return map.pieces ? map.pieces : drawn([&](const Canvas& canvas) {
        for (const MapLayout::Place& place : layout.places()) {
            drawName(canvas, place.name, place.shields);
        }
    });
}

DrawingPtr foregroundOf(const MapModel& map, const MapLayout& layout,
                        const std::optional<MapArrow>& arrow) {
    const DrawingPtr markers = markersOf(map, layout, arrow);
    const DrawingPtr labels = labelsOf(map, layout);
    return drawn([&](const Canvas& canvas) {
        canvas.copy(*markers);
        canvas.copy(*labels);
    });
}

void drawHalo(const Canvas& canvas, double radius, Colour colour) {
    canvas.disc({}, radius, Ink(inSight(colour), 0.5), Pen{shaded(colour, 0.7), 1.5});
}

Drawing drawingOf(const MapModel& map) {
    const MapLayout layout(map);
    Drawing drawing{wholeFrameOf(map, layout), {}};
    if (drawing.frame != map.sheet.frame) {
        Canvas(drawing).shape({contourOf(drawing.frame)}, ink::paper);
    }
    const DrawingPtr halos = drawn([&](const Canvas& canvas) {
        for (const MapHalo& halo : map.halos) {
            const MapLayout::Place& place = layout.places()[halo.place];
            drawHalo(canvas.at(place.centre), place.radius + haloWidth, halo.colour);
        }
    });
    for (const DrawingPtr& layer :
         {groundOf(map, layout), halos, foregroundOf(map, layout, map.arrow)}) {
        drawing.marks.insert(drawing.marks.end(), layer->marks.begin(), layer->marks.end());
    }
    drawing.frame.size.y += drawStandings(Canvas(drawing), map, drawing.frame);
    return drawing;
}

} // namespace thorns
