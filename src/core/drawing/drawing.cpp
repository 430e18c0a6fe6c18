#include "core/drawing/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace thorns {

Colour shaded(Colour colour, double factor) {
    std::uint32_t rgb = 0;
    for (const unsigned shift : {16U, 8U, 0U}) {
        const double part = (static_cast<std::uint32_t>(colour) >> shift) & 0xFFU;
        rgb |= static_cast<std::uint32_t>(std::min(part * factor, 255.0)) << shift;
    }
    return Colour{rgb};
}

Canvas Canvas::at(MapPoint origin, double scale) const {
    Canvas moved = *this;
    moved.origin_ = placed(origin);
    moved.scale_ *= scale;
    return moved;
}

Mark::Outline Canvas::placed(std::vector<Contour> contours) const {
    for (Contour& contour : contours) {
        for (MapPoint& point : contour) {
            point = placed(point);
        }
    }
    return {std::move(contours)};
}

void Canvas::add(Mark mark) const {
    if (mark.pen) {
        mark.pen->width *= scale_;
    }
    drawing_->marks.push_back(std::move(mark));
}

void Canvas::disc(MapPoint centre, double radius, std::optional<Ink> fill,
                  std::optional<Pen> pen) const {
    add({Mark::Disc{placed(centre), radius * scale_}, fill, pen});
}

void Canvas::shape(std::vector<Contour> contours, Ink fill, std::optional<Pen> pen) const {
    add({placed(std::move(contours)), fill, pen});
}

void Canvas::lines(std::vector<Contour> contours, Pen pen) const {
    add({placed(std::move(contours)), std::nullopt, pen});
}

void Canvas::words(Mark::Words words, Ink fill, std::optional<Pen> halo) const {
    words.at = placed(words.at);
    words.font.size *= scale_;
    add({std::move(words), fill, halo});
}

MapPoint polar(double radius, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {radius * std::cos(radians), -radius * std::sin(radians)};
}

double distance(MapPoint from, MapPoint to) {
    return std::hypot(to.x - from.x, to.y - from.y);
}

MapPoint across(MapPoint from, MapPoint to) {
    const double length = distance(from, to);
    return length > 0 ? MapPoint{to.y - from.y, from.x - to.x} * (1 / length) : MapPoint{};
}

Contour contourOf(MapRect rect) {
    const MapPoint far = rect.corner + rect.size;
    return {rect.corner, {far.x, rect.corner.y}, far, {rect.corner.x, far.y}};
}

} // namespace thorns
