#include "shell/map/map_raster.hpp"

#include <algorithm>

namespace thorns {

QRegion MapRaster::difference(const Drawing& before, const Drawing& after) {
    const QRect within(QPoint(), view_.size);
    QRegion region;
    const auto add = [&](const Mark& mark) {
        // On a coarse grid, since a region of many small rectangles is slow to clip to.
        constexpr int grid = 16;
        const QRect box =
            (view_.toPixels.mapRect(drawingPainter_.boundsOf(mark)).adjusted(-2, -2, 2, 2) &
             QRectF(within))
                .toAlignedRect();
        if (!box.isEmpty()) {
            region += QRect(QPoint(box.left() / grid * grid, box.top() / grid * grid),
                            QPoint(box.right() | (grid - 1), box.bottom() | (grid - 1)));
        }
    };
    auto next = after.marks.begin();
    for (const Mark& mark : before.marks) {
        if (const auto same = std::find(next, after.marks.end(), mark); same != after.marks.end()) {
            std::for_each(next, same, add);
            next = same + 1;
        } else {
            add(mark);
        }
    }
    std::for_each(next, after.marks.end(), add);
    return region & within;
}

void MapRaster::paintFor(const View& view, MapLayers layers) {
    view_ = view;
    layers_ = std::move(layers);
    backdrop_ = {};
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
        images_[layer] = QImage(view_.size, layer == 0 ? QImage::Format_RGB32
                                                       : QImage::Format_ARGB32_Premultiplied);
        paintLayer(layer, images_[layer].rect());
    }
}

void MapRaster::updateLayers(const MapLayers& layers) {
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        if (layers[layer] != layers_[layer]) {
            const QRegion changed = difference(*layers_[layer], *layers[layer]);
            layers_[layer] = layers[layer];
            if (!changed.isEmpty()) {
                paintLayer(layer, changed);
            }
        }
    }
}

void MapRaster::paintLayer(std::size_t layer, const QRegion& region) {
    const Drawing& drawing = *layers_[layer];
    QPainter painter(&images_[layer]);
    painter.setClipRegion(region);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(region.boundingRect(), layer == 0 ? QColor(view_.surround) : Qt::transparent);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setTransform(view_.toPixels);
    drawingPainter_.paint(painter, drawing, region);
    if (const auto* sheet = drawing.marks.empty()
                                ? nullptr
                                : std::get_if<Mark::Image>(&drawing.marks.front().shape)) {
        sheet_ = rectOf({{}, sheet->size});
        backdrop_ = drawingPainter_.imageFor(painter, *sheet);
    }
}

QRectF MapRaster::placeIn(const View& other) const {
    const QRectF whole(QPointF(), view_.size);
    return other.toPixels == view_.toPixels
               ? whole
               : other.toPixels.mapRect(view_.toPixels.inverted().mapRect(whole));
}

void MapRaster::paintGround(QPainter& painter, const View& onto) const {
    const QRect place = placeIn(onto).toRect();
    for (const QRect& bare : QRegion(QRect(QPoint(), onto.size)) - place) {
        painter.save();
        painter.setClipRect(bare, Qt::IntersectClip);
        painter.fillRect(bare, QColor(onto.surround));
        painter.fillRect(onto.toPixels.mapRect(sheet_), colourOf(ink::paper));
        painter.drawImage(onto.toPixels.mapRect(sheet_), backdrop_);
        painter.restore();
    }
    painter.drawImage(place, images_[0]);
}

void MapRaster::paintPlaces(QPainter& painter, const View& onto) const {
    painter.drawImage(placeIn(onto).toRect(), images_[1]);
}

} // namespace thorns
