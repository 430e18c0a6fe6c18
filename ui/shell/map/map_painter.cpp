#include "shell/map/map_painter.hpp"

#include "core/drawing/map_drawing.hpp"
#include "shell/map/paint.hpp"

namespace thorns {
namespace {

void paintGlow(QPainter& painter, const MapLayout::Place& place, bool hovered) {
    const double ring = place.radius + 6;
    const double reach = ring + (hovered ? 20 : 15);
    QColor colour(0x00, 0x8C, 0xFF);
    QRadialGradient glow(pointOf(place.centre), reach);
    glow.setColorAt(0, Qt::white);
    glow.setColorAt((ring - 2) / reach, Qt::white);
    glow.setColorAt(ring / reach, colour);
    colour.setAlpha(hovered ? 190 : 140);
    glow.setColorAt((ring + 3) / reach, colour);
    colour.setAlpha(0);
    glow.setColorAt(1, colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(pointOf(place.centre), reach, reach);
}

void paintTint(QPainter& painter, const MapLayout::Place& place, QColor colour, bool glowing) {
    painter.setPen(glowing ? QPen(QColor(0x00, 0x8C, 0xFF), 4)
                           : QPen(colour.darker(140), 2, Qt::DashLine));
    colour.setAlpha(130);
    painter.setBrush(colour);
    painter.drawEllipse(pointOf(place.centre), place.radius + 12, place.radius + 12);
}

void paintChosen(QPainter& painter, const MapLayout::Place& place) {
    painter.setPen(QPen(colourOf(ink::text), 2, Qt::DotLine));
    painter.setBrush(Qt::white);
    painter.drawEllipse(pointOf(place.centre), place.radius + 5, place.radius + 5);
}

} // namespace

MapPainter::MapPainter(MapModel map)
    : map_(std::move(map)), layout_(map_), ground_(groundOf(map_, layout_)) {
    mark({});
}

void MapPainter::mark(MapMarks marks) {
    marks_ = std::move(marks);
    places_ = placesOf(map_, layout_, marks_.arrow ? marks_.arrow : map_.arrow);
}

void MapPainter::paintGround(QPainter& painter) const {
    paint(painter, ground_);
}

void MapPainter::paintPlaces(QPainter& painter, std::optional<std::size_t> hovered) const {
    painter.setRenderHint(QPainter::Antialiasing);
    if (marks_.road) {
        painter.setPen(QPen(QColor(0x00, 0x8C, 0xFF, 150), 11, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(polygonOf(layout_.roads()[*marks_.road]));
    }
    std::vector<std::size_t> glowing = marks_.glowing;
    for (const MapMarks::Tint& tint : marks_.atStake) {
        // A glow would hide the tint, so a blue rim stands in for it.
        paintTint(painter, layout_.places()[tint.place], colourOf(tint.colour),
                  std::erase(glowing, tint.place) > 0);
    }
    for (const std::size_t index : glowing) {
        paintGlow(painter, layout_.places()[index], index == hovered);
    }
    for (const std::size_t index : marks_.chosen) {
        paintChosen(painter, layout_.places()[index]);
    }
    paint(painter, places_);
}

} // namespace thorns
