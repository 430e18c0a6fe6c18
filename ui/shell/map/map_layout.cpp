#include "shell/map/map_layout.hpp"

#include "shell/map/heraldry.hpp"
#include "shell/map/lettering.hpp"
#include "shell/qt_text.hpp"

#include <algorithm>
#include <limits>

namespace thorns {
namespace {

constexpr double capHeight = 14;
constexpr QSizeF pipSize(11, 14);
constexpr double pipGap = 2;

double distance(QPointF from, QPointF to) {
    return QLineF(from, to).length();
}

double distance(QPointF point, const QLineF& line) {
    const QPointF run = line.p2() - line.p1();
    const double square = QPointF::dotProduct(run, run);
    const double along = square > 0 ? QPointF::dotProduct(point - line.p1(), run) / square : 0;
    return distance(point, line.pointAt(std::clamp(along, 0.0, 1.0)));
}

double distance(QPointF point, const QRectF& box) {
    return distance(point, QPointF(std::clamp(point.x(), box.left(), box.right()),
                                   std::clamp(point.y(), box.top(), box.bottom())));
}

MapLayout::Place laidOut(const MapPlace& place) {
    MapLayout::Place laid{pointOf(place.at), markerRadius(place.rings.size()), {}, {}, {}};
    laid.name = nameOutline(qt(place.name)).translated(0, capHeight);
    const double nameWidth = laid.name.boundingRect().right();
    const double pipsWidth = place.shields * (pipSize.width() + pipGap) - pipGap;
    const QPointF firstPip = place.label.stacked
                                 ? QPointF((nameWidth - pipsWidth) / 2, capHeight + 5)
                                 : QPointF(nameWidth + 5, 0.5);
    for (int pip = 0; pip < place.shields; ++pip) {
        laid.shields.addPath(
            shieldShape({firstPip + QPointF(pip * (pipSize.width() + pipGap), 0), pipSize}));
    }
    const QRectF label = laid.label();
    const double middle = laid.shields.boundingRect().bottom() / 2;
    const QPointF nearerSide(place.label.offset.x < 0 ? label.right() : label.left(), middle);
    const QPointF shift = laid.centre + pointOf(place.label.offset) - nearerSide;
    laid.name.translate(shift);
    laid.shields.translate(shift);
    return laid;
}

QList<QPointF> bowedCourse(const MapLayout::Place& from, const MapLayout::Place& to, double side) {
    const QLineF chord(from.centre, to.centre);
    const double bow = std::clamp(125 - 0.7 * chord.length(), 45.0, 90.0);
    QPainterPath curve(from.centre);
    curve.quadTo(chord.center() + polar(bow, chord.angle() + 90 * side), to.centre);
    QList<QPointF> course;
    constexpr int samples = 80;
    for (int sample = 0; sample <= samples; ++sample) {
        const QPointF point = curve.pointAtPercent(static_cast<double>(sample) / samples);
        if (distance(point, from.centre) > from.radius - 2 &&
            distance(point, to.centre) > to.radius - 3) {
            course << point;
        }
    }
    return course.size() > 2 ? course : QList<QPointF>{from.centre, chord.center(), to.centre};
}

} // namespace

MapLayout::MapLayout(const MapModel& map) {
    for (const MapPlace& place : map.places) {
        places_.push_back(laidOut(place));
    }
    for (const MapRoad& road : map.roads) {
        roads_ << QLineF(places_[road.from].centre, places_[road.to].centre);
    }
    for (std::size_t index = 0; index < places_.size(); ++index) {
        Place& place = places_[index];
        double most = std::numeric_limits<double>::lowest();
        // From the lower right, where a badge stays unless another side has more room.
        for (int degrees = -45; degrees < 315; degrees += 15) {
            const QPointF spot = place.centre + polar(place.radius + 2, degrees);
            double room = std::min(roomAt(spot, index), badgeRadius + 2);
            for (const QLineF& road : std::as_const(roads_)) {
                room = std::min(room, distance(spot, road));
            }
            if (room > most) {
                most = room;
                place.badge = spot;
            }
        }
    }
}

double MapLayout::roomAt(QPointF point, std::size_t apartFrom) const {
    double room = std::numeric_limits<double>::max();
    for (std::size_t index = 0; index < places_.size(); ++index) {
        const Place& place = places_[index];
        room = std::min(room, distance(point, place.label()));
        if (index != apartFrom) {
            room = std::min(room, distance(point, place.centre) - place.radius);
        }
    }
    return room;
}

std::optional<std::size_t> MapLayout::placeAt(QPointF point) const {
    std::optional<std::size_t> found;
    double nearest = 6;
    for (std::size_t index = 0; index < places_.size(); ++index) {
        const Place& place = places_[index];
        const double gap =
            std::min(distance(point, place.centre) - place.radius, distance(point, place.label()));
        if (gap < nearest) {
            nearest = gap;
            found = index;
        }
    }
    return found;
}

std::optional<std::size_t> MapLayout::roadAt(QPointF point) const {
    const auto road = std::ranges::find_if(
        roads_, [point](const QLineF& line) { return distance(point, line) < 5; });
    return road == roads_.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(road - roads_.begin()));
}

QPainterPath MapLayout::arrow(const MapArrow& arrow) const {
    const auto room = [&](const QList<QPointF>& course) {
        double total = 0;
        for (const QPointF point : course) {
            total += std::min(roomAt(point, arrow.to), 16.0);
        }
        return total;
    };
    const QList<QPointF> left = bowedCourse(places_[arrow.from], places_[arrow.to], 1);
    const QList<QPointF> right = bowedCourse(places_[arrow.from], places_[arrow.to], -1);
    return arrowShape(room(left) > room(right) ? left : right);
}

} // namespace thorns
