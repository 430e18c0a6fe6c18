#pragma once

#include "core/drawing/drawing.hpp"

// The counters that stand in a map's areas.
namespace thorns {

[[nodiscard]] MapPoint sizeOf(const MapCounter& counter);
/// With its top left corner at the canvas's origin.
void drawCounter(const Canvas& canvas, const MapCounter& counter);

/// A spot for each of the map's counters: near its place's name, within its area as far as there is
/// room, and clear of `labels` and of each other.
[[nodiscard]] std::vector<MapRect> spotsForCounters(const MapModel& map,
                                                    std::vector<MapRect> labels);

} // namespace thorns
