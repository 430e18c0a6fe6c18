#include "rules/proxy/art/counters.hpp"

#include "rules/proxy/art/counter_spots.hpp"

#include <algorithm>
#include <map>

namespace thorns::proxy {
namespace {

constexpr Font counterFont{15};
constexpr double starsWidth = 9;
constexpr double crownWidth = 13;
constexpr double anchorWidth = 10;
constexpr double inset = 3;
constexpr double rowHeight = 16;
constexpr double baseline = 5;

double widthOfNumber(int number) {
    return textWidth(std::to_string(number), counterFont) + 5;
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

/// Centred on the canvas's origin, and smaller if that is needed to fit.
Canvas rowOfWidth(const Canvas& canvas, double width, double room) {
    const double scale = std::min(1.0, room / width);
    return canvas.at({-width * scale / 2, 0}, scale);
}

void drawNameRow(const Canvas& centre, const Counter& counter, double room) {
    const double crown = counter.crowned ? crownWidth : 0;
    const Canvas canvas = rowOfWidth(centre, crown + textWidth(counter.text, counterFont), room);
    if (counter.crowned) {
        canvas.at({5.5, 0}, 0.9)
            .shape({{{-5, 5}, {-6, -4}, {-2.6, 0}, {0, -6}, {2.6, 0}, {6, -4}, {5, 5}}},
                   Colour{0xFFDF7E});
    }
    canvas.words({counter.text, {crown, baseline}, counterFont}, ink::white);
}

void drawFigureRow(const Canvas& centre, const Counter& counter, double room) {
    double x = counter.ratings.empty() ? 0 : textWidth(counter.ratings, counterFont) + 4;
    const Canvas canvas =
        rowOfWidth(centre,
                   x + (counter.troops ? widthOfNumber(*counter.troops) + 1 : 0) +
                       (counter.fleets > 0 ? anchorWidth + widthOfNumber(counter.fleets) : 0),
                   room);
    if (!counter.ratings.empty()) {
        canvas.words({counter.ratings, {0, baseline}, counterFont}, Colour{0xFFDF7E});
    }
    const auto drawNumber = [&](int number, double before, Colour ground) {
        const double width = before + widthOfNumber(number);
        canvas.shape({contourOf({{x, 1 - rowHeight / 2}, {width, rowHeight - 1}})}, ground);
        canvas.words({std::to_string(number), {x + before + 2.5, baseline}, counterFont},
                     ink::text);
        x += width + 1;
    };
    if (counter.troops) {
        drawNumber(*counter.troops, 0, ink::paper);
    }
    if (counter.fleets > 0) {
        const Canvas anchor = canvas.at({x + 6, 0.5}, 0.85);
        drawNumber(counter.fleets, anchorWidth, Colour{0xC9E6F2});
        drawAnchor(anchor);
    }
}

/// The counter's top left corner is at the canvas's origin.
void drawCounter(const Canvas& canvas, const Counter& counter) {
    canvas.shape({plate(counterSize, counter.corners)}, counter.colour,
                 Pen{shaded(counter.colour, 0.5), 1.2});
    const double room = counterSize.x - 2 * inset;
    const double stars = counter.stars > 0 ? starsWidth : 0;
    const double lower = counterSize.y - rowHeight / 2 - 2;
    drawNameRow(canvas.at({counterSize.x / 2, rowHeight / 2 + 1}), counter, room);
    if (counter.stars > 0) {
        drawStars(canvas.at({inset + 4, lower}, 0.85), counter.stars);
    }
    drawFigureRow(canvas.at({(counterSize.x + stars) / 2, lower}), counter, room - stars);
}

} // namespace

void placeCounters(const Canvas& canvas, MapModel& map, std::vector<Counter> counters) {
    std::map<std::size_t, std::size_t> needed;
    for (Counter& counter : counters) {
        std::size_t& count = needed[counter.place];
        counter.spot = counter.spot.value_or(count);
        count = std::max(count, *counter.spot + 1);
    }
    std::map<std::size_t, std::vector<MapRect>> spots;
    for (const auto& [area, count] : needed) {
        spots[area] = spotsIn(map, area, count);
    }
    for (Counter& counter : counters) {
        const MapRect spot = spots[counter.place][*counter.spot];
        drawCounter(canvas.at(spot.corner, spot.size.x / counterSize.x), counter);
        map.counters.push_back(
            {counter.place, spot, std::move(counter.name), std::move(counter.details)});
    }
}

} // namespace thorns::proxy
