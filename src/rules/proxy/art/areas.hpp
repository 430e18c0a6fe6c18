#pragma once

#include "core/drawing/drawing.hpp"
#include "rules/proxy/model/scenario.hpp"

namespace thorns::proxy {

/// The image, each area in its owner's colour, and the borders.
[[nodiscard]] DrawingPtr groundOfAreas(const MapModel& map, const std::vector<Border>& borders);

/// The name, over a row of the owner's emblem, the area's value and the swords of a battle.
void drawAreaName(const Canvas& canvas, const MapPlace& area, bool foughtOver);
[[nodiscard]] MapRect boundsOfName(const MapPlace& area, bool foughtOver);

} // namespace thorns::proxy
