#pragma once

#include "core/drawing/drawing.hpp"

#include <QImage>

namespace thorns {

/// A sheet's image, halved as often as leaves about `width` pixels: a painter that shrank it
/// further would skip pixels, and the whole would take time and memory for nothing. Null if the
/// sheet has none. The sizes of the latest sheet are kept.
[[nodiscard]] QImage sheetImage(const Mark::Image& sheet, double width);

} // namespace thorns
