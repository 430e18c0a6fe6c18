#pragma once

#include "core/drawing/lettering.hpp"

#include <QFont>
#include <QPainterPath>

#include <array>

namespace thorns {

/// Returns each face's family.
const std::array<QString, 2>& loadFonts();

/// The map's lettering, for headings.
[[nodiscard]] QFont displayFont(int pixels, Face face = Face::Upright);

/// Text as an outline of size 1, starting at the origin on its baseline.
struct TracedText {
    QPainterPath outline;
    /// In few straight lines, which are much quicker to stroke and make as good a halo.
    QPainterPath rough;
    QRectF bounds;
    double width = 0;
};
[[nodiscard]] const TracedText& traced(const std::string& text, Face face);

} // namespace thorns
