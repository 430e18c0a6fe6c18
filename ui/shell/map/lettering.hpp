#pragma once

#include <QFont>
#include <QPainterPath>

namespace thorns {

enum class Lettering : std::uint8_t { Upright, Italic };

/// The face of the map and of headings. Sized in pixels and unhinted, so that a picture comes out
/// the same on every screen.
[[nodiscard]] QFont displayFont(int pixels, Lettering lettering = Lettering::Upright);

/// A name on the map as an outline, starting at the origin on its baseline.
[[nodiscard]] QPainterPath nameOutline(const QString& name);

} // namespace thorns
