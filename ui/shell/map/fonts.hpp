#pragma once

#include "core/drawing/lettering.hpp"

#include <QFont>
#include <QPainterPath>

namespace thorns {

/// The map's lettering, for headings.
[[nodiscard]] QFont displayFont(int pixels, Face face = Face::Upright);

/// Text as an outline of size 1, starting at the origin on its baseline.
struct TracedText {
    QPainterPath outline;
    double width = 0;
};
[[nodiscard]] TracedText traced(const std::string& text, Face face);

} // namespace thorns
