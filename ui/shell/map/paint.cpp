#include "shell/map/paint.hpp"

#include "core/overloaded.hpp"
#include "shell/map/fonts.hpp"
#include "shell/qt_text.hpp"

#include <QDir>

#include <algorithm>

namespace thorns {
namespace {

QImage decoded(const Mark::Image& sheet) {
    if (sheet.data) {
        const QByteArray uri = QByteArray::fromStdString(*sheet.data);
        return QImage::fromData(QByteArray::fromBase64(uri.mid(uri.indexOf(',') + 1)),
                                uri.startsWith("data:image/png") ? "PNG" : "JPEG");
    }
    const QDir bundled(QStringLiteral(":/resources/maps"));
    const QString file = qt(sheet.name) + QStringLiteral(".jpg");
    return bundled.entryList().contains(file) ? QImage(bundled.filePath(file)) : QImage();
}

/// A sheet's image, halved while that leaves `width` pixels: a painter that shrinks it further
/// would skip pixels. Null if it has none.
QImage imageFor(const Mark::Image& sheet, double width) {
    static Mark::Image loaded;
    static std::vector<QImage> sizes;
    if (sizes.empty() || sheet.name != loaded.name || sheet.data != loaded.data) {
        sizes = {decoded(sheet)};
        loaded = sheet;
    }
    std::size_t level = 0;
    for (; sizes[level].width() > std::max(2 * width, 256.0); ++level) {
        if (level + 1 == sizes.size()) {
            sizes.push_back(
                sizes[level].scaledToWidth(sizes[level].width() / 2, Qt::SmoothTransformation));
        }
    }
    return sizes[level];
}

QColor colourOfInk(Ink ink) {
    QColor colour = colourOf(ink.colour);
    colour.setAlphaF(static_cast<float>(ink.opacity));
    return colour;
}

void paintOutline(QPainter& painter, const Mark::Outline& outline, bool closed) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const Contour& contour : outline.contours) {
        path.addPolygon(polygonOf(contour));
        if (closed) {
            path.closeSubpath();
        }
    }
    painter.drawPath(path);
}

void paintWords(QPainter& painter, const Mark::Words& words) {
    const TracedText text = traced(words.text, words.font.face);
    const double size = words.font.size;
    const double before = text.width * size * static_cast<int>(words.anchor) / 2;
    const QPainterPath path =
        QTransform(size, 0, 0, size, words.at.x - before, words.at.y).map(text.outline);
    painter.strokePath(path, painter.pen());
    painter.fillPath(path, painter.brush());
}

void paintImage(QPainter& painter, const Mark::Image& sheet) {
    const QRectF whole = rectOf({{}, sheet.size});
    const QImage image = imageFor(sheet, painter.deviceTransform().mapRect(whole).width());
    if (image.isNull() || image.hasAlphaChannel()) {
        painter.drawRect(whole);
    }
    painter.drawImage(whole, image);
}

} // namespace

QPolygonF polygonOf(const Contour& contour) {
    QPolygonF polygon;
    for (const MapPoint point : contour) {
        polygon << pointOf(point);
    }
    return polygon;
}

void paint(QPainter& painter, const Drawing& drawing) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const Mark& mark : drawing.marks) {
        painter.setBrush(mark.fill ? QBrush(colourOfInk(*mark.fill)) : QBrush());
        painter.setPen(mark.pen ? QPen(colourOfInk(mark.pen->ink), mark.pen->width, Qt::SolidLine,
                                       Qt::RoundCap, Qt::RoundJoin)
                                : QPen(Qt::NoPen));
        std::visit(
            Overloaded{
                [&](const Mark::Disc& it) {
                    painter.drawEllipse(pointOf(it.centre), it.radius, it.radius);
                },
                [&](const Mark::Outline& it) { paintOutline(painter, it, mark.fill.has_value()); },
                [&](const Mark::Words& it) { paintWords(painter, it); },
                [&](const Mark::Image& it) { paintImage(painter, it); },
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
