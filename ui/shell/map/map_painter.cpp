#include "shell/map/map_painter.hpp"

#include "core/drawing/map_drawing.hpp"
#include "shell/map/paint.hpp"

#include <QPainterPath>

namespace thorns {
namespace {

void paintGlow(QPainter& painter, const MapLayout::Place& place, bool hovered) {
    const double ring = place.radius + 6;
    const double reach = place.radius + (hovered ? 26 : 21);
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
    painter.drawEllipse(pointOf(place.centre), place.radius + haloWidth, place.radius + haloWidth);
}

/// A solid band inside the rim, since a wash would change the colour of whoever holds the area.
void paintAreaGlow(QPainter& painter, const MapPlace& area, bool hovered) {
    QPainterPath outline;
    for (const Contour& ring : *area.outline) {
        outline.addPolygon(polygonOf(ring));
        outline.closeSubpath();
    }
    const auto band = [&](QColor colour, double width) {
        painter.strokePath(outline,
                           QPen(colour, 2 * width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    };
    const double width = hovered ? 11 : 8;
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.fillPath(outline, QColor(0xFF, 0xFF, 0xFF, hovered ? 90 : 40));
    band(QColor(0xD9, 0x7A, 0x00), width);
    band(QColor(0xFF, 0xE5, 0x2E), width - 1.6);
    painter.restore();
}

void paintChosen(QPainter& painter, const MapLayout::Place& place) {
    if (place.outline) {
        painter.setPen(QPen(colourOf(ink::text), 4, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        painter.setBrush(QColor(0xFF, 0xFF, 0xFF, 90));
        for (const Contour& ring : *place.outline) {
            painter.drawPolygon(polygonOf(ring));
        }
        return;
    }
    painter.setPen(QPen(colourOf(ink::text), 2, Qt::DotLine));
    painter.setBrush(Qt::white);
    painter.drawEllipse(pointOf(place.centre), place.radius + 5, place.radius + 5);
}

} // namespace

MapPainter::MapPainter(MapModel map)
    : map_(std::move(map)), layout_(map_), layers_{groundOf(map_, layout_), nullptr} {
    mark({});
}

void MapPainter::mark(MapMarks marks) {
    if (!layers_[1] || marks.arrow != marks_.arrow) {
        std::vector<MapArrow> arrows = map_.arrows;
        if (marks.arrow) {
            // The panel's arrow replaces the map's, unless those are one of many.
            std::erase_if(arrows, [](const MapArrow& it) { return it.number == 0; });
            arrows.push_back(*marks.arrow);
        }
        layers_[1] = foregroundOf(map_, layout_, arrows);
    }
    marks_ = std::move(marks);
}

void MapPainter::paintMarks(QPainter& painter, std::optional<std::size_t> hovered) const {
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<std::size_t> glowing = marks_.glowing;
    for (const MapHalo& tint : marks_.atStake) {
        // A glow would hide the tint, so a blue rim stands in for it.
        paintTint(painter, layout_.places()[tint.place], colourOf(inSight(tint.colour)),
                  std::erase(glowing, tint.place) > 0);
    }
    for (const std::size_t index : glowing) {
        if (map_.places[index].outline) {
            paintAreaGlow(painter, map_.places[index], index == hovered);
        } else {
            paintGlow(painter, layout_.places()[index], index == hovered);
        }
    }
    for (const std::size_t index : marks_.chosenCounters) {
        painter.setPen(QPen(colourOf(ink::text), 1.5));
        painter.setBrush(QColor(0xFF, 0xEB, 0x3B));
        painter.drawRoundedRect(rectOf(map_.counters[index].bounds).adjusted(-5, -5, 5, 5), 6, 6);
    }
    for (const std::size_t index : marks_.chosen) {
        paintChosen(painter, layout_.places()[index]);
    }
}

} // namespace thorns
