#pragma once

#include "core/map_model.hpp"

#include <QColor>
#include <QPainter>
#include <QPainterPath>

#include <functional>
#include <span>

// The symbols of the map, which the panels and the legend draw too.
namespace thorns {

namespace ink {
inline constexpr QColor road(0x1B, 0x2F, 0x6B);
inline constexpr QColor text(0x24, 0x1C, 0x12);
inline constexpr QColor faint(0x5E, 0x4C, 0x30);
inline constexpr QColor paper(0xFB, 0xF5, 0xE4);
inline constexpr QColor gold(0xD9, 0xAE, 0x4E);
} // namespace ink

[[nodiscard]] inline QColor colourOf(Colour colour) {
    return QColor::fromRgb(static_cast<QRgb>(colour));
}
[[nodiscard]] inline QPointF pointOf(MapPoint point) {
    return {point.x, point.y};
}
[[nodiscard]] inline QRectF rectOf(MapRect rect) {
    return {rect.corner.x, rect.corner.y, rect.size.x, rect.size.y};
}
[[nodiscard]] QPointF polar(double radius, double degrees);

void paintEmblem(QPainter& painter, Emblem emblem, QPointF centre, double radius);

[[nodiscard]] double markerRadius(std::size_t rings);
/// A place: its owner's emblem in a dark blue ring, inside any further rings.
void paintMarker(QPainter& painter, QPointF centre, const std::optional<Emblem>& owner,
                 std::span<const Ring> rings);

inline constexpr double badgeRadius = 8;
void paintBadge(QPainter& painter, Emblem firstOwner, QPointF centre);

[[nodiscard]] QPainterPath shieldShape(const QRectF& bounds);
void paintRoads(QPainter& painter, const QList<QLineF>& roads);

/// An arrow along some points, with its tip at the last.
[[nodiscard]] QPainterPath arrowShape(const QList<QPointF>& course);
void paintArrow(QPainter& painter, const QPainterPath& shape, const QColor& colour);

/// A crown of thorns, the program's own sign.
void paintWreath(QPainter& painter, QPointF centre, double radius, const QColor& gap);

/// A square picture for a label or an icon. `paint` draws from -1 to 1.
[[nodiscard]] QPixmap symbolPicture(int side, const std::function<void(QPainter&)>& paint);
[[nodiscard]] QPixmap emblemPicture(Emblem emblem, int side);
[[nodiscard]] QPixmap programPicture(int side);

} // namespace thorns
