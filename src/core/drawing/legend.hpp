#pragma once

#include "core/drawing/drawing.hpp"

namespace thorns {

/// A row for an owner's emblem.
[[nodiscard]] LegendRow legendRow(Emblem emblem, std::string text);

/// The card or band with the map's title, moment, symbols and footnote.
[[nodiscard]] MapRect legendBounds(const MapModel& map);
void drawLegend(const Canvas& canvas, const MapModel& map);

/// A strip under the map's frame, for pictures that leave the window. Returns its height.
double drawStandings(const Canvas& canvas, const MapModel& map);

} // namespace thorns
