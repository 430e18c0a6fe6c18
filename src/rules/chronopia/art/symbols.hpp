#pragma once

#include "core/drawing/drawing.hpp"
#include "rules/chronopia/model/types.hpp"

// The map's symbols. Each is drawn about its canvas's origin.
namespace thorns::chronopia {

using Anchor = Mark::Words::Anchor;

/// From a hex's centre to a corner, in the units that it is drawn in.
inline constexpr double hexRadius = 50;
inline constexpr double signRadius = 11;

[[nodiscard]] Contour hexShape(double radius = hexRadius);
[[nodiscard]] Colour colourOf(Terrain terrain);
/// A hex's colour, and its trees, peaks or stones. `variety` places them.
void drawTerrain(const Canvas& canvas, Terrain terrain, bool faded, int variety);
/// Small, for the legend.
void drawSwatch(const Canvas& canvas, Terrain terrain);

void drawSign(const Canvas& canvas, Improvement improvement);
void drawEntrance(const Canvas& canvas);
void drawEye(const Canvas& canvas, Colour owner);
void drawContested(const Canvas& canvas);
void drawRoad(const Canvas& canvas, const std::vector<Contour>& courses);
/// The river gets an arrow near its end, if it `flows`.
void drawRiver(const Canvas& canvas, const Contour& course, bool flows);

inline constexpr MapPoint counterSize{68, 21};
/// `number` is empty for an enemy.
void drawArmy(const Canvas& canvas, Emblem emblem, const std::string& number,
              const std::string& points, bool illegal);

} // namespace thorns::chronopia
