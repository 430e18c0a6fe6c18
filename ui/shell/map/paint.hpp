#pragma once

#include "core/drawing/drawing.hpp"
#include "shell/fonts.hpp"
#include "shell/map/sheet_image.hpp"

#include <QPainter>

// Drawings, painted with Qt.
namespace thorns {

[[nodiscard]] inline QColor colourOf(Colour colour) {
    return QColor::fromRgb(static_cast<QRgb>(colour));
}
[[nodiscard]] inline QPointF pointOf(MapPoint point) {
    return {point.x, point.y};
}
[[nodiscard]] inline QRectF rectOf(MapRect rect) {
    return {pointOf(rect.corner), QSizeF(rect.size.x, rect.size.y)};
}
[[nodiscard]] QPolygonF polygonOf(const Contour& contour);

/// Whoever paints often keeps one, and with it the decoded image and the traced words.
class DrawingPainter {
public:
    /// In the drawing's own units. Marks that lie outside `onlyIn`, in pixels, are passed over.
    void paint(QPainter& painter, const Drawing& drawing,
               const std::optional<QRegion>& onlyIn = std::nullopt);
    /// The bounds include the width of its pen.
    [[nodiscard]] QRectF boundsOf(const Mark& mark);
    [[nodiscard]] const QImage& imageFor(const QPainter& painter, const Mark::Image& sheet);

private:
    TextTracer words_;
    SheetImage image_;
};

inline void paint(QPainter& painter, const Drawing& drawing) {
    DrawingPainter().paint(painter, drawing);
}

/// The drawing's frame, the same whatever the window, zoom, screen or theme.
[[nodiscard]] QImage imageOf(const Drawing& drawing, int width);

} // namespace thorns
