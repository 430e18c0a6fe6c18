#include "shell/map/symbols.hpp"

#include "core/drawing/heraldry.hpp"

#include <QGuiApplication>
#include <QtMath>

namespace thorns {

void paintEmblem(QPainter& painter, Emblem emblem, MapPoint centre, double radius) {
    Drawing drawing;
    drawMarker(Canvas(drawing).at(centre, radius / markerRadius(0)), emblem);
    paint(painter, drawing);
}

namespace {

void paintWreath(QPainter& painter, double radius) {
    painter.save();
    painter.scale(radius / 100, radius / 100);
    constexpr int strands = 3;
    constexpr int waves = 5;
    const auto along = [](int strand, double degrees) {
        return pointOf(
            polar(76 + 8 * qSin(qDegreesToRadians(waves * degrees + 120 * strand)), degrees));
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(ink::gold));
    for (int crest = 0; crest < strands * waves * 2; ++crest) {
        const int strand = crest % strands;
        const int half = crest / strands;
        const double degrees = (90.0 + 180 * half - 120 * strand) / waves;
        const QPointF tip = pointOf(polar(half % 2 == 0 ? 100 : 55, degrees + 7));
        painter.drawPolygon(
            QPolygonF({along(strand, degrees - 3), tip, along(strand, degrees + 3)}));
    }
    // A small wreath needs fewer points.
    const int step = painter.deviceTransform().m11() < 1 ? 4 : 1;
    // Each strand is drawn whole, then again where it passes over the others, to plait them.
    const auto stroke = [&](int strand, int from, int to) {
        QPolygonF line;
        for (int degrees = from; degrees <= to; degrees += step) {
            line << along(strand, degrees);
        }
        painter.setPen(QPen(colourOf(ink::road), 8, Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(line.mid(1, line.size() - 2));
        painter.setPen(QPen(colourOf(ink::gold), 5, Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(line);
    };
    for (int strand = 0; strand < strands; ++strand) {
        stroke(strand, -3, 363);
    }
    for (int pass = 0; pass < strands * waves; ++pass) {
        const int strand = pass % strands;
        const int middle = (360 * (pass / strands) - 120 * strand) / waves;
        stroke(strand, middle - 11 - step, middle + 11 + step);
    }
    painter.restore();
}

} // namespace

QPixmap wreathPicture(int side) {
    return symbolPicture(side, [](QPainter& painter) { paintWreath(painter, 1); });
}

QPixmap symbolPicture(int side, const std::function<void(QPainter&)>& paintIt) {
    const double ratio = qApp->devicePixelRatio();
    QPixmap picture(QSize(side, side) * ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(picture.width() / 2.0, picture.height() / 2.0);
    painter.translate(1, 1);
    paintIt(painter);
    painter.end();
    picture.setDevicePixelRatio(ratio);
    return picture;
}

QPixmap emblemPicture(Emblem emblem, int side) {
    return symbolPicture(side,
                         [emblem](QPainter& painter) { paintEmblem(painter, emblem, {}, 0.98); });
}

QPixmap programPicture(int side) {
    return symbolPicture(side, [](QPainter& painter) {
        Drawing shield;
        Canvas(shield).disc({}, 1, ink::road);
        Canvas(shield).shape({shieldShape({{-0.26, -0.28}, {0.52, 0.64}})}, ink::paper);
        paint(painter, shield);
        paintWreath(painter, 0.92);
    });
}

} // namespace thorns
