#pragma once

#include "core/drawing/drawing.hpp"
#include "rules/proxy/model/scenario.hpp"

namespace thorns::proxy {

/// Each kind differs by shape as well as colour.
void drawBorders(const Canvas& canvas, const std::vector<Contour>& courses, Border::Kind kind);

} // namespace thorns::proxy
