#include "core/drawing/map_drawing.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/drawing/label_placing.hpp"
#include "core/drawing/legend.hpp"
#include "core/drawing/regions.hpp"

#include <algorithm>
#include <array>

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

void drawMarkers(const Canvas& canvas, const MapModel& map, const MapLayout& layout) {
    for (const MapPlace& place : map.places) {
        if (!place.outline) {
            drawMarker(canvas.at(place.at), place.owner, place.rings);
        }
    }
    for (std::size_t index = 0; index < map.places.size(); ++index) {
        if (const MapLayout::Place& place = layout.places()[index]; map.places[index].isCapital) {
            drawCrown(canvas.at(place.centre - MapPoint{0, place.radius - 2}));
        }
        if (const std::optional<Emblem>& first = map.places[index].firstOwner) {
            drawBadge(canvas.at(layout.places()[index].badge), *first);
        }
    }
}

/// Each where its arrow is furthest from names, markers and other numbers.
void drawArrowNumbers(const Canvas& canvas, const MapLayout& layout,
                      const std::vector<MapArrow>& arrows, const std::vector<Contour>& courses) {
    std::vector<MapPoint> taken;
    const auto room = [&](MapPoint point) {
        double least = 30;
        for (const MapLayout::Place& place : layout.places()) {
            least = std::min(
                {least, place.gapToLabel(point), distance(point, place.centre) - place.radius});
        }
        for (const MapPoint other : taken) {
            least = std::min(least, distance(point, other) - numberRadius);
        }
        return least;
    };
    for (std::size_t index = 0; index < arrows.size(); ++index) {
        if (arrows[index].number > 0) {
            const Contour& course = courses[index];
            const std::array spots{course[course.size() * 4 / 10], course[course.size() * 3 / 10],
                                   course[course.size() / 2], course[course.size() * 2 / 10]};
            taken.push_back(std::ranges::max(spots, {}, room));
            drawNumber(canvas.at(taken.back()), arrows[index].number, arrows[index].isSettled);
        }
    }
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
    drawRegions(Canvas(*drawing), map, layout);
    std::vector<Contour> byLand;
    std::vector<Contour> bySea;
    for (std::size_t index = 0; index < map.roads.size(); ++index) {
        (map.roads[index].isBySea ? bySea : byLand).push_back(layout.roads()[index]);
    }
    drawSeaRoutes(Canvas(*drawing), bySea);
    drawRoads(Canvas(*drawing), byLand);
    return drawing;
}

DrawingPtr foregroundOf(const MapModel& map, const MapLayout& layout,
                        const std::vector<MapArrow>& arrows) {
    return drawn([&](const Canvas& canvas) {
        drawLegend(canvas, map, layout.legend());
        drawMarkers(canvas, map, layout);
        std::vector<Contour> courses;
        for (const MapArrow& arrow : arrows) {
            drawArrow(canvas, courses.emplace_back(layout.courseOf(arrow)), arrow.colour);
        }
        if (map.pieces) {
            canvas.copy(*map.pieces);
            return;
        }
        for (const MapLayout::Place& place : layout.places()) {
            drawName(canvas, place.name, place.shields);
        }
        drawArrowNumbers(canvas, layout, arrows, courses);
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
         {groundOf(map, layout), halos, foregroundOf(map, layout, map.arrows)}) {
        drawing.marks.insert(drawing.marks.end(), layer->marks.begin(), layer->marks.end());
    }
    drawing.frame.size.y += drawStandings(Canvas(drawing), map, drawing.frame);
    return drawing;
}

} // namespace thorns
