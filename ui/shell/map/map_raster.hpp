#pragma once

#include "shell/map/paint.hpp"

#include <QImage>
#include <QTransform>

#include <array>
#include <memory>

namespace thorns {

/// A map's ground, and the markers and labels over it. A panel's marks go between the two.
using MapLayers = std::array<std::shared_ptr<const Drawing>, 2>;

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

    /// Paints all layers anew.
    void paintFor(const View& view, MapLayers layers);

    [[nodiscard]] const View& view() const { return view_; }
    void updateLayers(const MapLayers& layers);

    // Each paints in device pixels, moved and stretched to fit another view.
    void paintGround(QPainter& painter, const View& onto) const;
    void paintPlaces(QPainter& painter, const View& onto) const;

private:
    /// Covers every mark that is in one drawing and not, in the same order, in the other.
    [[nodiscard]] QRegion difference(const Drawing& before, const Drawing& after);
    void paintLayer(std::size_t layer, const QRegion& region);
    [[nodiscard]] QRectF placeIn(const View& other) const;

    DrawingPainter drawingPainter_;
    View view_;
    MapLayers layers_;
    std::array<QImage, 2> images_;
    /// The whole sheet, for the parts of another view that this one lacks.
    QImage backdrop_;
    QRectF sheet_;
};

} // namespace thorns
