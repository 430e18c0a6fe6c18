#pragma once

#include "core/drawing/drawing.hpp"

// Where names and the legend go on a map of points, if its scenario does not say.
namespace thorns {

inline constexpr Font placeNameFont{21};
inline constexpr double capHeight = 14;
inline constexpr double nameGap = 5;

/// Around the name and its shields.
[[nodiscard]] MapRect labelBounds(const MapPlace& place, MapLabel label);
/// Around the marker, and a capital's crown.
[[nodiscard]] MapRect markerBounds(const MapPlace& place);

/// Along an edge of the frame, clear of places and roads. Where there is no room, beside it.
[[nodiscard]] MapRect placedLegend(const MapModel& map);

/// One for each place: its own if that is inside the frame, or else one that is clear of the edge,
/// the legend, roads, markers and other names, as far as can be.
[[nodiscard]] std::vector<MapLabel> placedLabels(const MapModel& map, MapRect legend);

/// Whether a straight line passes through a box.
[[nodiscard]] bool crosses(MapPoint from, MapPoint to, MapRect box);
/// The area that two boxes share.
[[nodiscard]] double overlapOf(MapRect one, MapRect other);

} // namespace thorns
