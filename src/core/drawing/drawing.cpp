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

Colour blended(Colour one, Colour other, double share) {
    return Colour{static_cast<std::uint32_t>(shaded(one, 1 - share)) +
                  static_cast<std::uint32_t>(shaded(other, share))};
}

double luminanceOf(Colour colour) {
    const auto light = [colour](unsigned shift) {
        return std::pow(((static_cast<std::uint32_t>(colour) >> shift) & 0xFFU) / 255.0, 2.2);
    };
    return 0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0);
}

Colour withLuminanceIn(Colour colour, double least, double most) {
    constexpr double step = 0.04;
    const Colour towards = luminanceOf(colour) < least ? ink::white : Colour{};
    Colour mix = colour;
    for (int steps = 1; steps * step <= 1 && (luminanceOf(mix) < least || luminanceOf(mix) > most);
         ++steps) {
        mix = blended(colour, towards, steps * step);
    }
    return mix;
}

std::string hexOf(Colour colour) {
    std::string hex = "#";
    for (int shift = 20; shift >= 0; shift -= 4) {
        hex += "0123456789abcdef"[(static_cast<std::uint32_t>(colour) >> shift) & 0xFU];
    }
    return hex;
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

void Canvas::cutting(const MapSheet& sheet, MapRect part) const {
    const Mark::Image::Cutting cutting{part, {placed(part.corner), part.size * scale_}};
    add({Mark::Image{sheet.image, sheet.size, sheet.imageData, cutting}, ink::paper, std::nullopt});
}

void Canvas::copy(const Drawing& drawing) const {
    for (const Mark& mark : drawing.marks) {
        if (const auto* round = std::get_if<Mark::Disc>(&mark.shape)) {
            disc(round->centre, round->radius, mark.fill, mark.pen);
        } else if (const auto* outline = std::get_if<Mark::Outline>(&mark.shape)) {
            add({placed(outline->contours), mark.fill, mark.pen});
        } else {
            words(std::get<Mark::Words>(mark.shape), *mark.fill, mark.pen);
        }
    }
}

MapPoint polar(double radius, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {radius * std::cos(radians), -radius * std::sin(radians)};
}

double distance(MapPoint from, MapPoint to) {
    const MapPoint run = to - from;
    return std::sqrt(run.x * run.x + run.y * run.y);
}

MapPoint across(MapPoint from, MapPoint to) {
    const double length = distance(from, to);
    return length > 0 ? MapPoint{to.y - from.y, from.x - to.x} * (1 / length) : MapPoint{};
}

bool isInside(const std::vector<Contour>& outline, MapPoint point) {
    bool inside = false;
    for (const Contour& ring : outline) {
        MapPoint last = ring.back();
        for (const MapPoint next : ring) {
            if ((last.y > point.y) != (next.y > point.y) &&
                point.x < last.x + (next.x - last.x) * (point.y - last.y) / (next.y - last.y)) {
                inside = !inside;
            }
            last = next;
        }
    }
    return inside;
}

double gapToBox(MapPoint point, MapRect box) {
    const MapPoint far = box.corner + box.size;
    return distance(point, {std::clamp(point.x, box.corner.x, far.x),
                            std::clamp(point.y, box.corner.y, far.y)});
}

MapRect united(MapRect one, MapRect other) {
    const MapPoint corner{std::min(one.corner.x, other.corner.x),
                          std::min(one.corner.y, other.corner.y)};
    return {corner, MapPoint{std::max(one.farCorner().x, other.farCorner().x),
                             std::max(one.farCorner().y, other.farCorner().y)} -
                        corner};
}

MapRect widened(MapRect box, double margin) {
    return {box.corner - MapPoint{margin, margin}, box.size + MapPoint{margin, margin} * 2};
}

Contour contourOf(MapRect rect) {
    const MapPoint far = rect.corner + rect.size;
    return {rect.corner, {far.x, rect.corner.y}, far, {rect.corner.x, far.y}};
}

} // namespace thorns
