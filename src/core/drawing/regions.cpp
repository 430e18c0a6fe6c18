#include "core/drawing/regions.hpp"

#include "core/drawing/label_placing.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace thorns {
namespace {

constexpr std::array<std::uint32_t, 8> regionTints{0xB5651D, 0x4F7F3A, 0x7A4FA0, 0xC2A000,
                                                   0xB0405A, 0x2F6FA0, 0x6B6B6B, 0x20907F};
constexpr double regionOpacity = 0.2;
constexpr Font regionFont{21, Face::Italic};

/// A corner of a place's land, and the place that lies beyond the edge that starts there.
struct Corner {
    MapPoint at;
    std::optional<std::size_t> beyond;
};

/// The part that is nearer to `own` than to the other place.
std::vector<Corner> nearerPart(const std::vector<Corner>& land, MapPoint own, MapPoint other,
                               std::size_t otherPlace) {
    const auto excess = [&](MapPoint point) {
        const MapPoint offset = point - (own + other) * 0.5;
        return offset.x * (other.x - own.x) + offset.y * (other.y - own.y);
    };
    std::vector<Corner> kept;
    for (std::size_t index = 0; index < land.size(); ++index) {
        const MapPoint from = land[index].at;
        const MapPoint to = land[(index + 1) % land.size()].at;
        const bool isKept = excess(from) <= 0;
        if (isKept) {
            kept.push_back(land[index]);
        }
        if (isKept != (excess(to) <= 0)) {
            kept.push_back({from + (to - from) * (excess(from) / (excess(from) - excess(to))),
                            isKept ? otherPlace : land[index].beyond});
        }
    }
    return kept;
}

/// How far a place's land goes: enough for the usual neighbours' lands to meet.
double reachOn(const MapModel& map) {
    std::vector<double> lengths{130};
    for (const MapRoad& road : map.roads) {
        lengths.push_back(distance(map.places[road.from].at, map.places[road.to].at));
    }
    std::ranges::sort(lengths);
    return std::clamp(0.76 * lengths[lengths.size() / 2], 55.0, 170.0);
}

std::vector<Corner> landOf(const MapModel& map, std::size_t place, double reach) {
    const MapPoint own = map.places[place].at;
    std::vector<Corner> land;
    for (int degrees = 0; degrees < 360; degrees += 10) {
        land.push_back({own + polar(reach, degrees), std::nullopt});
    }
    for (std::size_t other = 0; other < map.places.size(); ++other) {
        if (other != place && distance(own, map.places[other].at) < 2 * reach) {
            land = nearerPart(land, own, map.places[other].at, other);
        }
    }
    const MapRect frame = map.sheet.frame;
    for (Corner& corner : land) {
        corner.at = {std::clamp(corner.at.x, frame.corner.x, frame.farCorner().x),
                     std::clamp(corner.at.y, frame.corner.y, frame.farCorner().y)};
    }
    return land;
}

/// Where in its lands a region's name is least in the way.
MapRect boxForName(const MapModel& map, const MapRegion& region, const std::vector<Contour>& lands,
                   const std::vector<MapRect>& taken, double reach) {
    const MapPoint size{textWidth(region.name, regionFont), 18};
    MapRect best;
    double least = std::numeric_limits<double>::max();
    for (const std::size_t place : region.places) {
        for (int spot = 0; spot < 16; ++spot) {
            const MapPoint middle =
                map.places[place].at + polar(reach * (spot < 8 ? 0.55 : 0.82), 90 + 45 * spot);
            const MapRect box{middle - size * 0.5, size};
            double cost = map.sheet.frame.contains(box) ? 0 : 5000;
            for (const double along : {-0.5, 0.0, 0.5}) {
                cost += isInside(lands, middle + MapPoint{size.x * along, 0}) ? 0 : 250;
            }
            for (std::size_t index = 0; index < taken.size() && cost < least; ++index) {
                cost += 2 * overlapOf(widened(box, 6), taken[index]);
            }
            for (std::size_t index = 0; index < map.roads.size() && cost < least; ++index) {
                const MapRoad& road = map.roads[index];
                cost += crosses(map.places[road.from].at, map.places[road.to].at, box) ? 300 : 0;
            }
            best = cost < least ? box : best;
            least = std::min(cost, least);
        }
    }
    return best;
}

} // namespace

void drawRegions(const Canvas& canvas, const MapModel& map, const MapLayout& layout) {
    if (map.regions.empty()) {
        return;
    }
    const double reach = reachOn(map);
    std::vector<MapRect> taken{layout.legend()};
    for (std::size_t place = 0; place < map.places.size(); ++place) {
        const MapLayout::Place& laid = layout.places()[place];
        taken.push_back(markerBounds(map.places[place]));
        taken.push_back(united(laid.nameBounds, laid.shieldBounds));
    }
    for (const MapArrow& arrow : map.arrows) {
        // It bows to one side or the other.
        taken.push_back(
            widened({(map.places[arrow.from].at + map.places[arrow.to].at) * 0.5, {}}, 45));
    }
    std::vector<Contour> borders;
    std::vector<std::pair<Mark::Words, Colour>> names;
    for (const MapRegion& region : map.regions) {
        std::vector<Contour> lands;
        for (const std::size_t place : region.places) {
            const std::vector<Corner> land = landOf(map, place, reach);
            Contour& outline = lands.emplace_back();
            for (std::size_t index = 0; index < land.size(); ++index) {
                outline.push_back(land[index].at);
                if (std::ranges::count(region.places, land[index].beyond) > 0) {
                    continue;
                }
                if (borders.empty() || borders.back().back() != land[index].at) {
                    borders.push_back({land[index].at});
                }
                borders.back().push_back(land[(index + 1) % land.size()].at);
            }
        }
        const Colour tint{regionTints[names.size() % regionTints.size()]};
        const MapRect box = boxForName(map, region, lands, taken, reach);
        taken.push_back(box);
        names.push_back({{region.name, box.corner + MapPoint{0, 15}, regionFont}, tint});
        canvas.shape(std::move(lands), {tint, regionOpacity});
    }
    canvas.lines(std::move(borders), {{ink::faint, 0.75}, 1.5});
    for (const auto& [words, tint] : names) {
        canvas.words(words, shaded(tint, 0.45), Pen{{ink::paper, 0.7}, 3});
    }
}

void drawRegionSample(const Canvas& canvas) {
    canvas.disc({}, 12, Ink(Colour{regionTints.front()}, regionOpacity), Pen{ink::faint, 1.5});
}

} // namespace thorns
