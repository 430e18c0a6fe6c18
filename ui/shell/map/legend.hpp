#pragma once

#include "core/map_model.hpp"

#include <QPainter>

namespace thorns {

/// The card with the map's title, moment, symbols and footnote.
[[nodiscard]] QRectF legendBounds(const MapModel& map);
void paintLegend(QPainter& painter, const MapModel& map);

} // namespace thorns
