#include "rules/proxy/art/counter_spots.hpp"

#include "core/drawing/drawing.hpp"
#include "rules/proxy/art/areas.hpp"

#include <algorithm>
#include <cmath>

namespace thorns::proxy {
namespace {

bool overlaps(MapRect one, MapRect other) {
    const MapPoint apart = (one.corner + one.size * 0.5) - (other.corner + other.size * 0.5);
    return 2 * std::abs(apart.x) < one.size.x + other.size.x + 1 &&
           2 * std::abs(apart.y) < one.size.y + other.size.y + 1;
}

class SpotFinder {
public:
    SpotFinder(const MapModel& map, std::size_t area) : map_(map), own_(map.places[area]) {
        constexpr double neighbourhood = 260;
        for (MapPlace place : map.places) {
            if (distance(place.at, own_.at) < neighbourhood) {
                // A name at its widest, so that a change of control moves no counter.
                place.owner = place.shields > 0 ? std::optional(Emblem{}) : std::nullopt;
                names_.push_back(boundsOfName(place, true));
                if (place.outline != own_.outline) {
                    neighbours_.push_back(place.outline.get());
                }
            }
        }
    }

    /// Row by row, under the name and over it in turn. Fewer than `count` if no more fit.
    [[nodiscard]] std::vector<MapRect> find(MapPoint size, std::size_t count) const {
        constexpr int reach = 110;
        constexpr int stride = 3;
        const double pitch = size.y + 1;
        const double under = own_.at.y + 23;
        std::vector<MapRect> spots;
        for (int turn = 0; turn * pitch < 2 * reach && spots.size() < count; ++turn) {
            const int row = turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2;
            const double top = under + row * pitch;
            const std::size_t before = spots.size();
            for (int step = 0; step * stride < 2 * reach && spots.size() < count; ++step) {
                const int shift = (step % 2 == 0 ? step / 2 : -(step + 1) / 2) * stride;
                const MapRect spot{{own_.at.x + shift - size.x / 2, top}, size};
                if (std::none_of(spots.begin() + static_cast<std::ptrdiff_t>(before), spots.end(),
                                 [&](MapRect it) { return overlaps(it, spot); }) &&
                    isFree(spot)) {
                    spots.push_back(spot);
                }
            }
        }
        return spots;
    }

private:
    /// A corner may stand out to sea.
    [[nodiscard]] bool isFree(MapRect spot) const {
        if (std::ranges::any_of(names_, [&](MapRect name) { return overlaps(name, spot); }) ||
            !map_.sheet.frame.contains(spot.corner) ||
            !map_.sheet.frame.contains(spot.corner + spot.size) ||
            !isInside(*own_.outline, spot.corner + spot.size * 0.5)) {
            return false;
        }
        return std::ranges::none_of(contourOf(spot), [&](MapPoint corner) {
            return !isInside(*own_.outline, corner) &&
                   std::ranges::any_of(neighbours_,
                                       [&](const auto* it) { return isInside(*it, corner); });
        });
    }

    const MapModel& map_;
    const MapPlace& own_;
    std::vector<MapRect> names_;
    std::vector<const std::vector<Contour>*> neighbours_;
};

} // namespace

std::vector<MapRect> spotsIn(const MapModel& map, std::size_t area, std::size_t count) {
    const SpotFinder finder(map, area);
    std::vector<MapRect> spots;
    for (const double scale : {1.0, 0.82, 0.68, 0.55, 0.42}) {
        spots = finder.find(counterSize * scale, count);
        if (spots.size() == count) {
            return spots;
        }
    }
    // An area that has no room at all gets a column under its name.
    const MapPoint size = counterSize * 0.55;
    for (int row = 0; spots.size() < count; ++row) {
        spots.push_back(
            {map.places[area].at + MapPoint{-size.x / 2, 24 + row * (size.y + 1)}, size});
    }
    return spots;
}

} // namespace thorns::proxy
