#pragma once

#include "core/drawing/drawing.hpp"

namespace thorns {

/// Roads, or one kind of border between areas. The kinds differ by shape as well as colour.
void drawLines(const Canvas& canvas, const std::vector<Contour>& courses, MapRoad::Line line);

} // namespace thorns
