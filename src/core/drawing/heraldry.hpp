#pragma once

#include "core/drawing/drawing.hpp"

#include <span>

// The symbols of a map. Each is drawn about its canvas's origin.
namespace thorns {

/// One unit in radius.
void drawEmblem(const Canvas& canvas, Emblem emblem);

[[nodiscard]] double markerRadius(std::size_t rings);
/// A place: its owner's emblem in a dark blue ring, inside any further rings.
void drawMarker(const Canvas& canvas, const std::optional<Emblem>& owner,
                std::span<const Ring> rings = {});

inline constexpr double badgeRadius = 8;
void drawBadge(const Canvas& canvas, Emblem firstOwner);

inline constexpr double crownHeight = 14;
/// For a capital. It stands on the origin.
void drawCrown(const Canvas& canvas);

[[nodiscard]] Contour shieldShape(MapRect bounds);
inline constexpr MapPoint pipSize{11, 14};
inline constexpr double pipPitch = 13;
/// A place's name and its shields, in a halo.
void drawName(const Canvas& canvas, const Mark::Words& name, const std::vector<Contour>& shields);
/// For a legend.
void drawShield(const Canvas& canvas);
void drawRoads(const Canvas& canvas, const std::vector<Contour>& courses);
/// Dashed and straight.
void drawSeaRoutes(const Canvas& canvas, const std::vector<Contour>& courses);
/// Crossed swords, about as large as a marker.
void drawSwords(const Canvas& canvas);
inline constexpr double numberRadius = 13;
/// On a disc, for an arrow.
void drawNumber(const Canvas& canvas, int number, bool isDark);

/// Along some points, with its tip at the last.
void drawArrow(const Canvas& canvas, const Contour& course, Colour colour);

} // namespace thorns
