#pragma once

#include "core/drawing/map_layout.hpp"

// The one renderer of maps. The window puts its glow between the two layers.
namespace thorns {

/// The image, the roads and the legend.
[[nodiscard]] Drawing groundOf(const MapModel& map, const MapLayout& layout);
[[nodiscard]] Drawing placesOf(const MapModel& map, const MapLayout& layout,
                               const std::optional<MapArrow>& arrow);

/// Both layers with the standings under them: the map as it is exported.
[[nodiscard]] Drawing drawingOf(const MapModel& map);

} // namespace thorns
