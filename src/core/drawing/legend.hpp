#pragma once

#include "core/drawing/drawing.hpp"

namespace thorns {

/// A row for an owner's emblem.
[[nodiscard]] LegendRow legendRow(Emblem emblem, std::string text);

/// The card or band with the map's title, moment, symbols and footnote.
[[nodiscard]] MapPoint legendSize(const MapModel& map);
void drawLegend(const Canvas& canvas, const MapModel& map, MapRect bounds);

/// A strip under a frame, for pictures that leave the window. Returns its height.
double drawStandings(const Canvas& canvas, const MapModel& map, MapRect frame);

} // namespace thorns
