#pragma once

#include "core/drawing/map_layout.hpp"

namespace thorns {

/// Tints the land that is nearest to each region's places, and gives it a border and its name.
void drawRegions(const Canvas& canvas, const MapModel& map, const MapLayout& layout);

/// For a legend.
void drawRegionSample(const Canvas& canvas);

} // namespace thorns
