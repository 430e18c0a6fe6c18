#include "core/drawing/map_layout.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/drawing/label_placing.hpp"

#include <algorithm>
#include <limits>

namespace thorns {
namespace {

double gapToRoad(MapPoint point, const Contour& road) {
    double gap = std::numeric_limits<double>::max();
    for (std::size_t leg = 1; leg < road.size(); ++leg) {
        const MapPoint run = road[leg] - road[leg - 1];
        const MapPoint offset = point - road[leg - 1];
        const double square = run.x * run.x + run.y * run.y;
        const double along = square > 0 ? (offset.x * run.x + offset.y * run.y) / square : 0;
        gap = std::min(gap, distance(point, road[leg - 1] + run * std::clamp(along, 0.0, 1.0)));
    }
    return gap;
}

MapLayout::Place laidOutArea(const MapPlace& area) {
    MapLayout::Place laid;
    laid.centre = area.at;
    laid.nameBounds = laid.shieldBounds = area.nameBounds.value_or(MapRect{area.at, {}});
    laid.outline = area.outline;
    return laid;
}

MapLayout::Place laidOut(const MapPlace& place, MapLabel label) {
    const double nameWidth = textWidth(place.name, placeNameFont);
    const double pipsWidth = (place.shields - 1) * pipPitch + pipSize.x;
    const bool stacked = label.stacked;
    const auto [corner, size] = labelBounds(place, label);

    MapLayout::Place laid;
    laid.label = label;
    laid.centre = place.at;
    laid.radius = markerRadius(place.rings.size());
    laid.nameBounds = {corner + MapPoint{stacked ? (size.x - nameWidth) / 2 : 0, 0},
                       {nameWidth, capHeight}};
    laid.name = {place.name, laid.nameBounds.corner + MapPoint{nameWidth / 2, capHeight},
                 placeNameFont, Mark::Words::Anchor::Middle};
    laid.shieldBounds = {corner + (stacked ? MapPoint{(size.x - pipsWidth) / 2, capHeight + nameGap}
                                           : MapPoint{nameWidth + nameGap, 0.5}),
                         {pipsWidth, pipSize.y}};
    for (int pip = 0; pip < place.shields; ++pip) {
        laid.shields.push_back(
            shieldShape({laid.shieldBounds.corner + MapPoint{pip * pipPitch, 0}, pipSize}));
    }
    return laid;
}

Contour bowedCourse(const MapLayout::Place& from, const MapLayout::Place& to, double side) {
    const MapPoint middle = (from.centre + to.centre) * 0.5;
    const double bow = std::clamp(125 - 0.7 * distance(from.centre, to.centre), 45.0, 90.0);
    const MapPoint control = middle + across(from.centre, to.centre) * (bow * side);
    Contour course;
    constexpr int samples = 60;
    for (int sample = 0; sample <= samples; ++sample) {
        const double done = static_cast<double>(sample) / samples;
        const double left = 1 - done;
        const MapPoint point =
            from.centre * (left * left) + control * (2 * left * done) + to.centre * (done * done);
        constexpr double clearOfName = 34;
        if (distance(point, from.centre) > (from.outline ? clearOfName : from.radius - 2) &&
            distance(point, to.centre) > (to.outline ? clearOfName : to.radius - 3)) {
            course.push_back(point);
        }
    }
    return course.size() > 2 ? course : Contour{from.centre, middle, to.centre};
}

} // namespace

MapLabel shiftedLabel(const MapPlace& place, MapLabel label, MapPoint shift) {
    const MapRect bounds = labelBounds(place, label);
    const double left = bounds.corner.x + shift.x - place.at.x;
    const double right = left + bounds.size.x;
    const bool centred = left < 0 && right > -1;
    return {{centred ? (left + right) / 2 : (left < 0 ? right : left), label.offset.y + shift.y},
            label.stacked,
            centred};
}

double MapLayout::Place::gapToLabel(MapPoint point) const {
    return std::min(gapToBox(point, nameBounds), gapToBox(point, shieldBounds));
}

MapLayout::MapLayout(const MapModel& map) : legend_(placedLegend(map)), frame_(map.sheet.frame) {
    if (!map.ground && !frame_.contains(legend_)) {
        frame_ = united(frame_, widened(legend_, 14));
    }
    const std::vector<MapLabel> labels = placedLabels(map, legend_);
    places_.reserve(map.places.size());
    for (const MapPlace& place : map.places) {
        places_.push_back(place.outline ? laidOutArea(place)
                                        : laidOut(place, labels[places_.size()]));
    }
    for (const MapCounter& counter : map.counters) {
        counters_.push_back(counter.bounds);
    }
    for (const MapRoad& road : map.roads) {
        roads_.push_back(road.course.empty()
                             ? Contour{places_[road.from].centre, places_[road.to].centre}
                             : road.course);
    }
    for (std::size_t index = 0; index < places_.size(); ++index) {
        if (map.places[index].firstOwner) {
            places_[index].badge = badgeSpot(index, map.places[index].isCapital);
        }
    }
}

MapPoint MapLayout::badgeSpot(std::size_t index, bool isCrowned) const {
    MapPoint best;
    double most = std::numeric_limits<double>::lowest();
    // From the lower right, where a badge stays unless another side has more room.
    for (int degrees = -45; degrees < 315; degrees += 15) {
        const MapPoint spot = places_[index].centre + polar(places_[index].radius + 2, degrees);
        double room = std::min(roomAt(spot, index), badgeRadius + 2);
        for (const Contour& road : roads_) {
            room = std::min(room, gapToRoad(spot, road));
        }
        if (room > most && !(isCrowned && degrees > 45 && degrees < 135)) {
            most = room;
            best = spot;
        }
    }
    return best;
}

double MapLayout::roomAt(MapPoint point, std::size_t apartFrom) const {
    double room = std::numeric_limits<double>::max();
    for (std::size_t index = 0; index < places_.size(); ++index) {
        const Place& place = places_[index];
        room = std::min(room, place.gapToLabel(point));
        if (index != apartFrom) {
            room = std::min(room, distance(point, place.centre) - place.radius);
        }
    }
    return room;
}

std::optional<std::size_t> MapLayout::counterAt(MapPoint point) const {
    const auto found = std::ranges::find_if(
        counters_, [point](MapRect spot) { return gapToBox(point, spot) <= 1; });
    return found == counters_.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(found - counters_.begin()));
}

std::optional<std::size_t> MapLayout::placeAt(MapPoint point) const {
    std::optional<std::size_t> found;
    double nearest = 6;
    for (std::size_t index = 0; index < places_.size(); ++index) {
        const Place& place = places_[index];
        const double gap =
            std::min(distance(point, place.centre) - place.radius, place.gapToLabel(point));
        if (gap < nearest) {
            nearest = gap;
            found = index;
        }
    }
    // From the last, since an area that was added lies over the others.
    for (std::size_t index = places_.size(); !found && index-- > 0;) {
        const auto& outline = places_[index].outline;
        found = outline && isInside(*outline, point) ? std::optional(index) : std::nullopt;
    }
    return found;
}

std::optional<std::size_t> MapLayout::roadAt(MapPoint point) const {
    const auto road = std::ranges::find_if(
        roads_, [point](const Contour& line) { return gapToRoad(point, line) < 5; });
    return road == roads_.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(road - roads_.begin()));
}

Contour MapLayout::courseOf(const MapArrow& arrow) const {
    const auto room = [&](const Contour& course) {
        double total = 0;
        for (const MapPoint point : course) {
            total += std::min(roomAt(point, arrow.to), 16.0);
        }
        return total;
    };
    const auto clear = [&](double side) {
        Contour course = bowedCourse(places_[arrow.from], places_[arrow.to], side);
        // It passes under the counters, so it ends where its head can still be seen.
        constexpr std::ptrdiff_t head = 7;
        while (std::ssize(course) > 2 * head &&
               std::any_of(course.end() - head, course.end(),
                           [this](MapPoint point) { return counterAt(point).has_value(); })) {
            course.pop_back();
        }
        return course;
    };
    const Contour left = clear(1);
    const Contour right = clear(-1);
    return room(left) > room(right) ? left : right;
}

} // namespace thorns
