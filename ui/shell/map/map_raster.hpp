#pragma once

#include "core/drawing/drawing.hpp"

#include <QImage>
#include <QTransform>

#include <array>
#include <memory>

class QPainter;

namespace thorns {

/// A map's ground, markers and labels, from bottom to top.
using MapLayers = std::array<std::shared_ptr<const Drawing>, 3>;

/// A map as pixels, for one zoom and place. Painting it whole takes several frames, so each layer
/// is kept, and only what changes is painted again.
class MapRaster {
public:
    struct View {
        /// From the map's units to device pixels.
        QTransform toPixels;
        QSize size;
        /// Beside the sheet.
        QRgb surround = 0;
        bool operator==(const View&) const = default;
    };

    MapRaster(MapLayers layers, const View& view);

    [[nodiscard]] const View& view() const { return view_; }
    void bringUpTo(const MapLayers& layers);

    // Each paints in device pixels, moved and stretched to fit another view.
    void paintGround(QPainter& painter, const View& onto) const;
    void paintPlaces(QPainter& painter, const View& onto) const;

private:
    void paintLayer(std::size_t layer, const QRegion& region);
    [[nodiscard]] QRectF placeIn(const View& other) const;

    View view_;
    MapLayers layers_;
    std::array<QImage, 3> images_;
    /// The whole sheet, small, for the parts of another view that this one lacks.
    QImage backdrop_;
    QRectF sheet_;
};

} // namespace thorns
