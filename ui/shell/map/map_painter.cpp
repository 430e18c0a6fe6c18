#include "shell/map/map_painter.hpp"

#include "shell/map/heraldry.hpp"
#include "shell/map/legend.hpp"
#include "shell/qt_text.hpp"

#include <QBuffer>
#include <QDir>

#include <algorithm>

namespace thorns {
namespace {

constexpr QColor glowColour(0x00, 0x8C, 0xFF);

/// A sheet's image, halved while that leaves `width` pixels: a painter that shrinks it further
/// would skip pixels.
QImage sheetImage(const std::string& name, double width) {
    static std::string loadedName;
    static std::vector<QImage> sizes;
    if (sizes.empty() || name != loadedName) {
        const QDir bundled(QStringLiteral(":/resources/maps"));
        const QString file = qt(name) + QStringLiteral(".jpg");
        sizes = {bundled.entryList().contains(file) ? QImage(bundled.filePath(file)) : QImage()};
        loadedName = name;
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

void paintGlow(QPainter& painter, const MapLayout::Place& place, bool hovered) {
    const double ring = place.radius + 6;
    const double reach = ring + (hovered ? 20 : 15);
    QColor colour = glowColour;
    QRadialGradient glow(place.centre, reach);
    glow.setColorAt(0, Qt::white);
    glow.setColorAt((ring - 2) / reach, Qt::white);
    glow.setColorAt(ring / reach, colour);
    colour.setAlpha(hovered ? 190 : 140);
    glow.setColorAt((ring + 3) / reach, colour);
    colour.setAlpha(0);
    glow.setColorAt(1, colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(place.centre, reach, reach);
}

void paintChosen(QPainter& painter, const MapLayout::Place& place) {
    painter.setPen(QPen(ink::text, 2, Qt::DotLine));
    painter.setBrush(Qt::white);
    painter.drawEllipse(place.centre, place.radius + 5, place.radius + 5);
}

void paintLabel(QPainter& painter, const MapLayout::Place& place) {
    QColor halo = ink::paper;
    halo.setAlpha(225);
    const QPen pen(halo, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.strokePath(place.name, pen);
    painter.strokePath(place.shields, pen);
    painter.fillPath(place.name, ink::text);
    painter.fillPath(place.shields, ink::road);
}

} // namespace

MapPainter::MapPainter(MapModel map) : map_(std::move(map)), layout_(map_) {}

void paintSheet(QPainter& painter, const MapSheet& sheet) {
    const QRectF whole = rectOf({{}, sheet.size});
    const QImage image = sheetImage(sheet.image, painter.deviceTransform().mapRect(whole).width());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (image.isNull()) {
        painter.fillRect(whole, ink::paper);
    } else {
        painter.drawImage(whole, image);
    }
}

void MapPainter::paintGround(QPainter& painter) const {
    paintSheet(painter, map_.sheet);
    paintRoads(painter, layout_.roads());
    paintLegend(painter, map_);
}

void MapPainter::paintPlaces(QPainter& painter, const MapMarks& marks,
                             std::optional<std::size_t> hovered) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<MapLayout::Place>& laid = layout_.places();
    for (const std::size_t index : marks.glowing) {
        paintGlow(painter, laid[index], index == hovered);
    }
    for (const std::size_t index : marks.chosen) {
        paintChosen(painter, laid[index]);
    }
    for (std::size_t index = 0; index < laid.size(); ++index) {
        paintMarker(painter, laid[index].centre, map_.places[index].owner,
                    map_.places[index].rings);
    }
    for (std::size_t index = 0; index < laid.size(); ++index) {
        if (const std::optional<Emblem>& first = map_.places[index].firstOwner) {
            paintBadge(painter, *first, laid[index].badge);
        }
    }
    if (const std::optional<MapArrow>& arrow = marks.arrow ? marks.arrow : map_.arrow) {
        paintArrow(painter, layout_.arrow(*arrow), colourOf(arrow->colour));
    }
    for (const MapLayout::Place& place : laid) {
        paintLabel(painter, place);
    }
}

QImage mapPicture(const MapModel& map) {
    constexpr double longerSide = 1500;
    const QRectF frame = rectOf(map.sheet.frame);
    const double scale = longerSide / std::max(frame.width(), frame.height());
    QImage picture((frame.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    constexpr int dotsPerMetre = 3780;
    picture.setDotsPerMeterX(dotsPerMetre);
    picture.setDotsPerMeterY(dotsPerMetre);
    picture.fill(ink::paper);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    painter.translate(-frame.topLeft());
    const MapPainter renderer(map);
    renderer.paintGround(painter);
    renderer.paintPlaces(painter);
    painter.end();
    return picture;
}

QByteArray pngOf(const QImage& picture) {
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace thorns
