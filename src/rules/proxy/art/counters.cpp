#include "rules/proxy/art/counters.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace thorns::proxy {
namespace {

constexpr double counterHeight = 22;
constexpr Font counterFont{16};
constexpr double starsWidth = 9;
constexpr double crownWidth = 14;
constexpr double anchorWidth = 12;
constexpr double inset = 4;

double widthOfNumber(int number) {
    return textWidth(std::to_string(number), counterFont) + 8;
}

Contour plate(MapPoint size, Counter::Corners corners) {
    if (corners == Counter::Corners::Square) {
        return contourOf({{}, size});
    }
    const double radius = corners == Counter::Corners::Round ? 7 : 5;
    const int step = corners == Counter::Corners::Round ? 30 : 90;
    Contour rim;
    int degrees = 0;
    for (const MapPoint centre :
         {MapPoint{size.x - radius, radius}, MapPoint{radius, radius},
          MapPoint{radius, size.y - radius}, size - MapPoint{radius, radius}}) {
        for (int turn = 0; turn <= 90; turn += step) {
            rim.push_back(centre + polar(radius, degrees + turn));
        }
        degrees += 90;
    }
    return rim;
}

void drawStars(const Canvas& canvas, int stars) {
    std::vector<Contour> shapes;
    for (int star = 0; star < stars; ++star) {
        const MapPoint centre{0, (star - (stars - 1) / 2.0) * 6.3 + 0.3};
        Contour& shape = shapes.emplace_back();
        for (int point = 0; point < 10; ++point) {
            shape.push_back(centre + polar(point % 2 == 0 ? 3.9 : 1.9, 90 + 36 * point));
        }
    }
    canvas.shape(shapes, Colour{0xFFDF7E});
}

void drawAnchor(const Canvas& canvas) {
    canvas.lines({{{0, -6}, {0, 6}},
                  {{-3, -3}, {3, -3}},
                  {{-4.6, 1.5}, {-3, 4.8}, {0, 6}, {3, 4.8}, {4.6, 1.5}}},
                 {ink::road, 1.5});
}

double overlapOf(MapRect one, MapRect other) {
    const auto shared = [](double from, double length, double otherFrom, double otherLength) {
        constexpr double gap = 2;
        return std::max(std::min(from + length, otherFrom + otherLength) -
                            std::max(from, otherFrom) + gap,
                        0.0);
    };
    return shared(one.corner.x, one.size.x, other.corner.x, other.size.x) *
           shared(one.corner.y, one.size.y, other.corner.y, other.size.y);
}

struct Offset {
    MapPoint shift;
    double cost = 0;
};

/// Rows under the name are best, then rows over it, then those to one side.
const std::vector<Offset>& offsetsByCost() {
    static const std::vector<Offset> all = [] {
        std::vector<Offset> offsets;
        for (int row = -10; row <= 14; ++row) {
            for (int column = -12; column <= 12; ++column) {
                const MapPoint shift{column * 14.0, row * (counterHeight + 2) / 2};
                offsets.push_back(
                    {shift, std::abs(shift.x) * 0.9 + std::abs(shift.y) * (row < 0 ? 1.8 : 1)});
            }
        }
        std::ranges::stable_sort(offsets, {}, &Offset::cost);
        return offsets;
    }();
    return all;
}

/// What it costs to stand in the sea, and more in a neighbour.
double costOfStraying(const MapModel& map, std::size_t place, MapRect spot) {
    double cost = 0;
    for (const double share : {0.1, 0.5, 0.9}) {
        const MapPoint point = spot.corner + MapPoint{spot.size.x * share, spot.size.y / 2};
        if (!isInside(*map.places[place].outline, point)) {
            const bool trespasses = std::ranges::any_of(map.places, [&](const MapPlace& other) {
                constexpr double neighbourhood = 200;
                return distance(other.at, point) < neighbourhood && isInside(*other.outline, point);
            });
            cost += trespasses ? 70 : 22;
        }
    }
    return cost;
}

MapPoint sizeOf(const Counter& counter) {
    return {2 * inset + (counter.stars > 0 ? starsWidth : 0) + (counter.crowned ? crownWidth : 0) +
                textWidth(counter.text, counterFont) +
                (counter.troops ? widthOfNumber(*counter.troops) + 2 : 0) +
                (counter.fleets > 0 ? anchorWidth + widthOfNumber(counter.fleets) : 0),
            counterHeight};
}

/// With its top left corner at the canvas's origin.
void drawCounter(const Canvas& canvas, const Counter& counter) {
    constexpr double middle = counterHeight / 2;
    constexpr double baseline = 16.3;
    const MapPoint size = sizeOf(counter);
    canvas.shape({plate(size, counter.corners)}, counter.colour,
                 Pen{shaded(counter.colour, 0.5), 1.2});
    double x = inset;
    if (counter.stars > 0) {
        drawStars(canvas.at({x + 3, middle}), counter.stars);
        x += starsWidth;
    }
    if (counter.crowned) {
        canvas.at({x + 6, middle})
            .shape({{{-5, 5}, {-6, -4}, {-2.6, 0}, {0, -6}, {2.6, 0}, {6, -4}, {5, 5}}},
                   Colour{0xFFDF7E});
        x += crownWidth;
    }
    canvas.words({counter.text, {x, baseline}, counterFont}, ink::white);
    x += textWidth(counter.text, counterFont) + 3;
    const auto drawNumber = [&](int number, double before, Colour ground) {
        const double width = before + widthOfNumber(number);
        canvas.at({x, 2.5}).shape({plate({width, counterHeight - 5}, Counter::Corners::Square)},
                                  ground);
        canvas.words({std::to_string(number), {x + before + 4, baseline}, counterFont}, ink::text);
        x += width + 1;
    };
    if (counter.troops) {
        drawNumber(*counter.troops, 0, ink::paper);
    }
    if (counter.fleets > 0) {
        const Canvas anchor = canvas.at({x + 7.5, middle});
        drawNumber(counter.fleets, anchorWidth - 1, Colour{0xC9E6F2});
        drawAnchor(anchor);
    }
}

std::vector<MapRect> spotsFor(const MapModel& map, const std::vector<Counter>& counters) {
    std::vector<MapRect> taken;
    for (const MapPlace& place : map.places) {
        taken.push_back(
            {place.nameBounds->corner - MapPoint{4, 0}, place.nameBounds->size + MapPoint{8, 0}});
    }
    const MapRect frame = map.sheet.frame;
    for (const Counter& counter : counters) {
        const MapPoint size = sizeOf(counter);
        MapRect best{map.places[counter.place].at, size};
        double least = std::numeric_limits<double>::max();
        for (const Offset& offset : offsetsByCost()) {
            if (offset.cost >= least) {
                break;
            }
            MapRect spot{map.places[counter.place].at + offset.shift - size * 0.5, size};
            spot.corner.x =
                std::max(std::min(spot.corner.x, frame.corner.x + frame.size.x - size.x - 2),
                         frame.corner.x + 2);
            spot.corner.y =
                std::max(std::min(spot.corner.y, frame.corner.y + frame.size.y - size.y - 2),
                         frame.corner.y + 2);
            double cost = offset.cost;
            for (const MapRect other : taken) {
                cost += 1000 * overlapOf(spot, other);
            }
            if (cost < least && (cost += costOfStraying(map, counter.place, spot)) < least) {
                least = cost;
                best = spot;
            }
        }
        taken.push_back(best);
    }
    return {taken.begin() + std::ssize(map.places), taken.end()};
}

} // namespace

void placeCounters(const Canvas& canvas, MapModel& map, std::vector<Counter> counters) {
    const std::vector<MapRect> spots = spotsFor(map, counters);
    for (std::size_t index = 0; index < counters.size(); ++index) {
        const MapPlace& place = map.places[counters[index].place];
        const MapPoint middle = spots[index].corner + spots[index].size * 0.5;
        // A crowded area's counters spill over its edge, and are tied to its name.
        if (!isInside(*place.outline, middle)) {
            canvas.lines({{middle, place.at}}, {ink::text, 1.4});
        }
    }
    for (std::size_t index = 0; index < counters.size(); ++index) {
        Counter& counter = counters[index];
        drawCounter(canvas.at(spots[index].corner), counter);
        map.counters.push_back(
            {counter.place, spots[index], std::move(counter.name), std::move(counter.details)});
    }
}

} // namespace thorns::proxy
