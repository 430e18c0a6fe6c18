#pragma once

#include "core/drawing/map_layout.hpp"

// The one renderer of maps. The window puts its glow between the ground and the markers.
namespace thorns {

/// The image, the areas, the roads or borders, and the legend.
[[nodiscard]] Drawing groundOf(const MapModel& map, const MapLayout& layout);
[[nodiscard]] Drawing markersOf(const MapModel& map, const MapLayout& layout,
                                const std::optional<MapArrow>& arrow);
[[nodiscard]] Drawing labelsOf(const MapModel& map, const MapLayout& layout);

/// All layers with the standings under them: the map as it is exported.
[[nodiscard]] Drawing drawingOf(const MapModel& map);

} // namespace thorns
