#include "core/drawing/label_placing.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/drawing/legend.hpp"

#include <algorithm>
#include <limits>

namespace thorns {
namespace {

MapRect boundsWithName(const MapPlace& place, MapLabel label, double nameWidth) {
    const double pipsWidth = (place.shields - 1) * pipPitch + pipSize.x;
    const MapPoint size =
        label.stacked ? MapPoint{std::max(nameWidth, pipsWidth), capHeight + nameGap + pipSize.y}
                      : MapPoint{nameWidth + nameGap + pipsWidth, capHeight};
    const double shareToTheLeft = label.centred ? 0.5 : (label.offset.x < 0 ? 1 : 0);
    return {place.at + label.offset - MapPoint{size.x * shareToTheLeft, size.y / 2}, size};
}

/// The better ones first.
std::vector<MapLabel> labelsToTry(const MapPlace& place) {
    const double radius = markerRadius(place.rings.size());
    const double crown = place.isCapital ? crownHeight : 0;
    std::vector<MapLabel> labels;
    for (const double further : {0.0, 16.0}) {
        for (const bool stacked : {false, true}) {
            const double beside = radius + 5 + further;
            const double over = radius + (stacked ? 22 : 13) + further;
            for (const MapPoint offset : {MapPoint{beside, 0}, {-beside, 0}}) {
                labels.push_back({offset, stacked});
            }
            labels.push_back({{0, over}, stacked, true});
            labels.push_back({{0, -over - crown}, stacked, true});
            for (const auto& [aside, down] : {std::pair(beside - 2, over * 0.6), {4, over}}) {
                for (const MapPoint offset :
                     {MapPoint{aside, -down}, {aside, down}, {-aside, -down}, {-aside, down}}) {
                    labels.push_back({offset, stacked});
                }
            }
        }
    }
    return labels;
}

class LabelPlacer {
public:
    LabelPlacer(const MapModel& map, MapRect legend)
        : map_(map), legend_(legend), labels_(map.places.size()), bounds_(map.places.size()) {}

    std::vector<MapLabel> run() {
        std::vector<std::size_t> open;
        for (std::size_t index = 0; index < map_.places.size(); ++index) {
            const MapPlace& place = map_.places[index];
            if (place.label && map_.sheet.frame.contains(labelBounds(place, *place.label))) {
                labels_[index] = *place.label;
                bounds_[index] = labelBounds(place, *place.label);
            } else if (!place.outline) {
                open.push_back(index);
            }
            markers_.push_back(markerBounds(place));
        }
        // Again, so that the first can make room for the last.
        for (int pass = 0; pass < 2; ++pass) {
            std::ranges::for_each(open, [this](std::size_t index) { place(index); });
        }
        return std::move(labels_);
    }

private:
    void place(std::size_t index) {
        const double width = textWidth(map_.places[index].name, placeNameFont);
        double least = std::numeric_limits<double>::max();
        double reluctance = 0;
        for (const MapLabel label : labelsToTry(map_.places[index])) {
            if (++reluctance >= least) {
                break;
            }
            const MapRect bounds = boundsWithName(map_.places[index], label, width);
            if (const double cost = reluctance + costOf(widened(bounds, 3), index); cost < least) {
                least = cost;
                labels_[index] = label;
                bounds_[index] = bounds;
            }
        }
    }

    [[nodiscard]] double costOf(MapRect box, std::size_t own) const {
        const auto clash = [box](MapRect other) {
            const double shared = overlapOf(box, other);
            return shared > 0 ? 300 + shared : 0;
        };
        double cost = (map_.sheet.frame.contains(box) ? 0 : 100'000) + clash(legend_);
        for (std::size_t index = 0; index < markers_.size(); ++index) {
            // A name right beside another marker would seem to be that one's.
            const bool misleads = overlapOf(widened(box, 9), markers_[index]) > 0;
            cost += index == own
                        ? 0
                        : clash(markers_[index]) + clash(bounds_[index]) + (misleads ? 60 : 0);
        }
        for (const MapRoad& road : map_.roads) {
            cost += crosses(map_.places[road.from].at, map_.places[road.to].at, box) ? 100 : 0;
        }
        return cost;
    }

    const MapModel& map_;
    MapRect legend_;
    std::vector<MapLabel> labels_;
    std::vector<MapRect> bounds_;
    std::vector<MapRect> markers_;
};

bool isClearOfPlaces(const MapModel& map, MapRect box) {
    return std::ranges::none_of(map.places,
                                [&](const MapPlace& it) { return gapToBox(it.at, box) < 45; }) &&
           std::ranges::none_of(map.roads, [&](const MapRoad& it) {
               return crosses(map.places[it.from].at, map.places[it.to].at, box);
           });
}

} // namespace

MapRect labelBounds(const MapPlace& place, MapLabel label) {
    return boundsWithName(place, label, textWidth(place.name, placeNameFont));
}

MapRect markerBounds(const MapPlace& place) {
    const double radius = markerRadius(place.rings.size());
    const MapPoint crown{0, place.isCapital ? crownHeight - 2 : 0};
    return {place.at - MapPoint{radius, radius} - crown, MapPoint{radius, radius} * 2 + crown};
}

MapRect placedLegend(const MapModel& map) {
    const MapPoint size = legendSize(map);
    if (map.sheet.legend) {
        return {*map.sheet.legend - size, size};
    }
    constexpr double margin = 14;
    const MapRect within = widened(map.sheet.frame, -margin);
    const MapPoint play = within.size - size;
    for (const double down : {1.0, 0.0, 0.75, 0.25, 0.5}) {
        for (const double along : {1.0, 0.0}) {
            const MapRect box{within.corner + MapPoint{play.x * along, play.y * down}, size};
            if (map.sheet.frame.contains(box) && isClearOfPlaces(map, box)) {
                return box;
            }
        }
    }
    return {{within.farCorner().x + 2 * margin, within.corner.y + std::max(play.y, 0.0)}, size};
}

std::vector<MapLabel> placedLabels(const MapModel& map, MapRect legend) {
    return LabelPlacer(map, legend).run();
}

bool crosses(MapPoint from, MapPoint to, MapRect box) {
    const MapPoint far = box.farCorner();
    if (std::max(from.x, to.x) < box.corner.x || std::min(from.x, to.x) > far.x ||
        std::max(from.y, to.y) < box.corner.y || std::min(from.y, to.y) > far.y) {
        return false;
    }
    const MapPoint run = to - from;
    const MapPoint middle = box.corner + box.size * 0.5 - from;
    return 2 * std::abs(run.x * middle.y - run.y * middle.x) <=
           std::abs(run.x) * box.size.y + std::abs(run.y) * box.size.x;
}

double overlapOf(MapRect one, MapRect other) {
    const MapPoint shared = one.size + other.size - united(one, other).size;
    return shared.x > 0 && shared.y > 0 ? shared.x * shared.y : 0;
}

} // namespace thorns
