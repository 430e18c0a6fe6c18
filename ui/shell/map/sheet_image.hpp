#pragma once

#include "core/drawing/drawing.hpp"

#include <QImage>

namespace thorns {

/// Decodes a map's image, and keeps the one that was last asked for.
class SheetImage {
public:
    /// Halved as often as leaves about `width` pixels: a painter that shrank it further would skip
    /// pixels, and the whole would take time and memory for nothing. Null if the sheet has none.
    [[nodiscard]] const QImage& of(const Mark::Image& sheet, double width);

private:
    Mark::Image sheet_;
    QSize fullSize_;
    QImage image_;
};

} // namespace thorns
