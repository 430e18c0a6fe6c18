#pragma once

#include "core/drawing/map_layout.hpp"

// The one renderer of maps. The window puts its glow between the ground and the markers.
namespace thorns {

/// The map's own ground, or else its image and its roads.
[[nodiscard]] DrawingPtr groundOf(const MapModel& map, const MapLayout& layout);
/// The legend, the markers and the arrows, and over them the map's own pieces or else its names.
[[nodiscard]] DrawingPtr foregroundOf(const MapModel& map, const MapLayout& layout,
                                      const std::vector<MapArrow>& arrows);

inline constexpr double haloWidth = 12;
void drawHalo(const Canvas& canvas, double radius, Colour colour);

/// All layers with the standings under them: the map as it is exported.
[[nodiscard]] Drawing drawingOf(const MapModel& map);

/// What every ground begins with.
[[nodiscard]] Drawing bareSheet(const MapSheet& sheet);

} // namespace thorns
