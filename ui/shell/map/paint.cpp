#include "shell/map/paint.hpp"

#include "core/overloaded.hpp"

#include <algorithm>
#include <functional>
#include <span>

namespace thorns {
namespace {

using IsWanted = std::function<bool(const QRectF& bounds)>;

QRectF widened(const QRectF& bounds, double width) {
    return bounds.adjusted(-width / 2, -width / 2, width / 2, width / 2);
}

QRectF boundsOfContours(std::span<const Contour> contours) {
    constexpr double huge = std::numeric_limits<double>::max();
    MapPoint least{huge, huge};
    MapPoint most{-huge, -huge};
    for (const Contour& contour : contours) {
        for (const MapPoint point : contour) {
            least = {std::min(least.x, point.x), std::min(least.y, point.y)};
            most = {std::max(most.x, point.x), std::max(most.y, point.y)};
        }
    }
    return least.x > most.x ? QRectF() : QRectF(pointOf(least), pointOf(most));
}

QTransform placing(const Mark::Words& words, const TracedText& text) {
    const double size = words.font.size;
    const double before = text.width * size * static_cast<int>(words.anchor) / 2;
    return {size, 0, 0, size, words.at.x - before, words.at.y};
}

QColor colourOfInk(Ink ink) {
    QColor colour = colourOf(ink.colour);
    colour.setAlphaF(static_cast<float>(ink.opacity));
    return colour;
}

QPen penOf(const Pen& pen, double scale) {
    // Round corners are slow to draw, and a thin line is too small to show them.
    constexpr double thin = 4.5;
    return {colourOfInk(pen.ink), pen.width, Qt::SolidLine, Qt::RoundCap,
            pen.width * scale < thin ? Qt::BevelJoin : Qt::RoundJoin};
}

void paintOutline(QPainter& painter, const Mark::Outline& outline, bool closed,
                  const IsWanted& isWanted) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const Contour& contour : outline.contours) {
        QPolygonF polygon = polygonOf(contour);
        if (!isWanted(widened(polygon.boundingRect(), painter.pen().widthF()))) {
            continue;
        }
        // Qt works through all of a shape, however little of it the clip lets through.
        if (const QRectF box = polygon.boundingRect();
            polygon.size() == 4 && painter.pen().style() == Qt::NoPen && painter.hasClipping() &&
            polygon == QPolygonF(box).mid(0, 4)) {
            polygon = box & widened(painter.clipBoundingRect(), 8);
        }

        path.addPolygon(polygon);
        if (closed) {
            path.closeSubpath();
        }
    }
    painter.drawPath(path);
}

void paintWords(QPainter& painter, const Mark::Words& words, const TracedText& text) {
    if (painter.pen().style() != Qt::NoPen) {
        QPen halo = painter.pen();
        halo.setJoinStyle(Qt::BevelJoin);
        painter.strokePath(placing(words, text).map(text.rough), halo);
    }
    painter.fillPath(placing(words, text).map(text.outline), painter.brush());
    for (const auto& [place, picture] : text.pictures) {
        painter.drawImage(placing(words, text).mapRect(place), picture);
    }
}

void paintImage(QPainter& painter, const Mark::Image& sheet, const QImage& image) {
    const QRectF whole = rectOf({{}, sheet.size});
    const QRectF place = sheet.cutting ? rectOf(sheet.cutting->to) : whole;
    if (image.isNull() || image.hasAlphaChannel()) {
        painter.drawRect(place);
    }
    const QTransform toImage =
        QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height());
    painter.drawImage(place, image,
                      sheet.cutting ? toImage.mapRect(rectOf(sheet.cutting->from)) : image.rect());
}

} // namespace

QPolygonF polygonOf(const Contour& contour) {
    QPolygonF polygon;
    for (const MapPoint point : contour) {
        polygon << pointOf(point);
    }
    return polygon;
}

const QImage& DrawingPainter::imageFor(const QPainter& painter, const Mark::Image& sheet) {
    const double scale = sheet.cutting ? sheet.cutting->to.size.x / sheet.cutting->from.size.x : 1;
    return image_.of({sheet.name, sheet.size, sheet.data},
                     painter.deviceTransform().mapRect(rectOf({{}, sheet.size * scale})).width());
}

QRectF DrawingPainter::boundsOf(const Mark& mark) {
    const QRectF bare =
        std::visit(Overloaded{
                       [](const Mark::Disc& it) {
                           return widened({pointOf(it.centre), QSizeF(0, 0)}, 2 * it.radius);
                       },
                       [](const Mark::Outline& it) { return boundsOfContours(it.contours); },
                       [this](const Mark::Words& it) {
                           const TracedText& text = words_.traced(it.text, it.font.face);
                           return placing(it, text).mapRect(text.bounds);
                       },
                       [](const Mark::Image& it) {
                           return rectOf(it.cutting ? it.cutting->to : MapRect{{}, it.size});
                       },
                   },
                   mark.shape);
    return widened(bare, mark.pen ? mark.pen->width : 0);
}

void DrawingPainter::paint(QPainter& painter, const Drawing& drawing,
                           const std::optional<QRegion>& onlyIn) {
    const QRectF pixels = onlyIn ? onlyIn->boundingRect() : QRect();
    const QRectF around = painter.transform().inverted().mapRect(widened(pixels, 8));
    const IsWanted isWanted = [&, toPixels = painter.transform()](const QRectF& bounds) {
        // The first test is much the quicker, and most marks fail it.
        return !onlyIn || (bounds.right() >= around.left() && bounds.left() <= around.right() &&
                           bounds.bottom() >= around.top() && bounds.top() <= around.bottom() &&
                           onlyIn->intersects(
                               (widened(toPixels.mapRect(bounds), 4) & pixels).toAlignedRect()));
    };
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const Mark& mark : drawing.marks) {
        if (onlyIn && !isWanted(boundsOf(mark))) {
            continue;
        }
        painter.setBrush(mark.fill ? QBrush(colourOfInk(*mark.fill)) : QBrush());
        painter.setPen(mark.pen ? penOf(*mark.pen, painter.deviceTransform().m11())
                                : QPen(Qt::NoPen));
        std::visit(
            Overloaded{
                [&](const Mark::Disc& it) {
                    painter.drawEllipse(pointOf(it.centre), it.radius, it.radius);
                },
                [&](const Mark::Outline& it) {
                    paintOutline(painter, it, mark.fill.has_value(), isWanted);
                },
                [&](const Mark::Words& it) {
                    paintWords(painter, it, words_.traced(it.text, it.font.face));
                },
                [&](const Mark::Image& it) { paintImage(painter, it, imageFor(painter, it)); },
            },
            mark.shape);
    }
    painter.restore();
}

QImage imageOf(const Drawing& drawing, int width) {
    const QRectF frame = rectOf(drawing.frame);
    // However tall a scenario makes its frame, the picture stays a sane size.
    const double scale = std::min(width / frame.width(), 2 * width / frame.height());
    QImage image((frame.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    constexpr int dotsPerMetre = 3780;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    image.fill(colourOf(ink::paper));
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-frame.topLeft());
    paint(painter, drawing);
    painter.end();
    return image;
}

} // namespace thorns
