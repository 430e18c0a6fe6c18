#include "shell/map/heraldry.hpp"

#include <QGuiApplication>
#include <QPixmap>
#include <QtMath>

namespace thorns {
namespace {

constexpr double coreRadius = 16;
constexpr double ringWidth = 6;

void paintDisc(QPainter& painter, QPointF centre, double radius, const QBrush& fill,
               const QPen& edge = Qt::NoPen) {
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

/// A cross potent between four crosslets, within the unit circle.
const QPainterPath& jerusalemCross() {
    static const QPainterPath cross = [] {
        QPainterPath quarter;
        quarter.addRect(QRectF(-0.09, -0.8, 0.18, 0.9));
        quarter.addRect(QRectF(-0.23, -0.86, 0.46, 0.16));
        quarter.addRect(QRectF(0.385, -0.57, 0.09, 0.28));
        quarter.addRect(QRectF(0.29, -0.475, 0.28, 0.09));
        QPainterPath whole;
        whole.setFillRule(Qt::WindingFill);
        for (int turn = 0; turn < 4; ++turn) {
            whole.addPath(QTransform().rotate(90 * turn).map(quarter));
        }
        return whole;
    }();
    return cross;
}

void paintJerusalemCross(QPainter& painter, const QColor& colour) {
    paintDisc(painter, {}, 1, Qt::white);
    // Gold on white is faint, so the cross gets a darker edge.
    painter.strokePath(jerusalemCross(), QPen(colour.darker(165), 0.055));
    painter.fillPath(jerusalemCross(), colour);
}

void paintRoundShield(QPainter& painter, const QColor& colour) {
    QRadialGradient dome({-0.3, -0.35}, 1.4);
    dome.setColorAt(0, colour.lighter(128));
    dome.setColorAt(1, colour.darker(130));
    paintDisc(painter, {}, 1, dome);
    paintDisc(painter, {}, 0.93, Qt::NoBrush, QPen(colour.darker(165), 0.14));
    const QColor steel(0xE9, 0xE4, 0xD8);
    for (int rivet = 0; rivet < 8; ++rivet) {
        paintDisc(painter, polar(0.69, 45 * rivet + 22.5), 0.06, steel);
    }
    QRadialGradient boss({-0.08, -0.1}, 0.4);
    boss.setColorAt(0, Qt::white);
    boss.setColorAt(1, steel.darker(150));
    paintDisc(painter, {}, 0.27, boss, QPen(colour.darker(200), 0.06));
}

void paintRing(QPainter& painter, Ring ring, QPointF centre, double inner) {
    const QColor colour = colourOf(ring.colour);
    const QPen edge(colour.darker(190), 0.8);
    constexpr int count = 14;
    constexpr double step = 360.0 / count;
    switch (ring.shape) {
    case Ring::Shape::Plain:
        paintDisc(painter, centre, inner + ringWidth - 0.5, colour, edge);
        break;
    case Ring::Shape::Rayed: {
        QPolygonF rays;
        for (int ray = 0; ray < count; ++ray) {
            rays << centre + polar(inner + ringWidth + 1.5, step * ray)
                 << centre + polar(inner + 2.5, step * (ray + 0.5));
        }
        painter.setPen(edge);
        painter.setBrush(colour);
        painter.drawPolygon(rays);
        break;
    }
    case Ring::Shape::Beaded:
        for (int bead = 0; bead < count; ++bead) {
            paintDisc(painter, centre + polar(inner + 2, step * bead), 3.9, colour, edge);
        }
        paintDisc(painter, centre, inner + 2, colour);
        break;
    }
}

} // namespace

QPointF polar(double radius, double degrees) {
    return QLineF::fromPolar(radius, degrees).p2();
}

void paintEmblem(QPainter& painter, Emblem emblem, QPointF centre, double radius) {
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    if (emblem.shape == Emblem::Shape::JerusalemCross) {
        paintJerusalemCross(painter, colourOf(emblem.colour));
    } else {
        paintRoundShield(painter, colourOf(emblem.colour));
    }
    painter.restore();
}

double markerRadius(std::size_t rings) {
    return coreRadius + ringWidth * static_cast<double>(rings);
}

void paintMarker(QPainter& painter, QPointF centre, const std::optional<Emblem>& owner,
                 std::span<const Ring> rings) {
    for (std::size_t index = 0; index < rings.size(); ++index) {
        paintRing(painter, rings[index], centre, markerRadius(rings.size() - 1 - index));
    }
    paintDisc(painter, centre, coreRadius, ink::road);
    constexpr double emblemRadius = coreRadius - 2.4;
    if (owner) {
        paintEmblem(painter, *owner, centre, emblemRadius);
    } else {
        paintDisc(painter, centre, emblemRadius, ink::paper);
    }
}

void paintBadge(QPainter& painter, Emblem firstOwner, QPointF centre) {
    paintDisc(painter, centre, badgeRadius, ink::text, QPen(ink::paper, 1.2));
    paintEmblem(painter, firstOwner, centre, badgeRadius - 1.5);
}

QPainterPath shieldShape(const QRectF& bounds) {
    QPainterPath shape({0, 0});
    shape.lineTo(1, 0);
    shape.lineTo(1, 0.42);
    shape.cubicTo(1, 0.72, 0.76, 0.9, 0.5, 1);
    shape.cubicTo(0.24, 0.9, 0, 0.72, 0, 0.42);
    shape.closeSubpath();
    return QTransform(bounds.width(), 0, 0, bounds.height(), bounds.x(), bounds.y()).map(shape);
}

void paintRoads(QPainter& painter, const QList<QLineF>& roads) {
    QColor verge = ink::paper;
    verge.setAlpha(170);
    for (const QPen& pen : {QPen(verge, 6), QPen(ink::road, 3.2)}) {
        painter.setPen(pen);
        painter.drawLines(roads);
    }
}

QPainterPath arrowShape(const QList<QPointF>& course) {
    constexpr double headLength = 19;
    const QPointF tip = course.back();
    qsizetype neck = course.size() - 1;
    while (neck > 1 && QLineF(course[neck], tip).length() < headLength) {
        --neck;
    }
    const auto across = [](QPointF from, QPointF to) {
        return polar(1, QLineF(from, to).angle() + 90);
    };
    QPolygonF left;
    QPolygonF right;
    for (qsizetype index = 0; index < neck; ++index) {
        const double half = 2 + 3 * static_cast<double>(index) / static_cast<double>(neck);
        const QPointF side = across(course[index], course[index + 1]) * half;
        left << course[index] + side;
        right.prepend(course[index] - side);
    }
    const QPointF side = across(course[neck], tip);
    left << course[neck] + side * 5 << course[neck] + side * 12 << tip << course[neck] - side * 12
         << course[neck] - side * 5;
    QPainterPath shape;
    shape.addPolygon(left + right);
    shape.closeSubpath();
    return shape;
}

void paintArrow(QPainter& painter, const QPainterPath& shape, const QColor& colour) {
    painter.strokePath(shape, QPen(ink::paper, 5.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(QPen(ink::text, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPath(shape);
}

void paintWreath(QPainter& painter, QPointF centre, double radius, const QColor& gap) {
    painter.save();
    painter.translate(centre);
    painter.scale(radius / 100, radius / 100);
    constexpr int strands = 3;
    constexpr int waves = 5;
    const auto along = [](int strand, double degrees) {
        return polar(76 + 8 * qSin(qDegreesToRadians(waves * degrees + 120 * strand)), degrees);
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink::gold);
    for (int crest = 0; crest < strands * waves * 2; ++crest) {
        const int strand = crest % strands;
        const int half = crest / strands;
        const double degrees = (90.0 + 180 * half - 120 * strand) / waves;
        const QPointF tip = polar(half % 2 == 0 ? 100 : 55, degrees + 7);
        painter.drawPolygon(
            QPolygonF({along(strand, degrees - 3), tip, along(strand, degrees + 3)}));
    }
    // Each strand is drawn whole, then again where it passes over the others, to plait them.
    const auto stroke = [&](int strand, int from, int to) {
        QPolygonF line;
        for (int degrees = from; degrees <= to; ++degrees) {
            line << along(strand, degrees);
        }
        painter.setPen(QPen(gap, 8, Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(line.mid(2, line.size() - 4));
        painter.setPen(QPen(ink::gold, 5, Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(line);
    };
    for (int strand = 0; strand < strands; ++strand) {
        stroke(strand, -3, 363);
    }
    for (int pass = 0; pass < strands * waves; ++pass) {
        const int strand = pass % strands;
        const int middle = (360 * (pass / strands) - 120 * strand) / waves;
        stroke(strand, middle - 13, middle + 13);
    }
    painter.restore();
}

QPixmap symbolPicture(int side, const std::function<void(QPainter&)>& paint) {
    const double ratio = qApp->devicePixelRatio();
    QPixmap picture(QSize(side, side) * ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(picture.width() / 2.0, picture.height() / 2.0);
    painter.translate(1, 1);
    paint(painter);
    painter.end();
    picture.setDevicePixelRatio(ratio);
    return picture;
}

QPixmap emblemPicture(Emblem emblem, int side) {
    return symbolPicture(side, [emblem](QPainter& painter) {
        paintDisc(painter, {}, 0.98, ink::road);
        paintEmblem(painter, emblem, {}, 0.88);
    });
}

QPixmap programPicture(int side) {
    return symbolPicture(side, [](QPainter& painter) {
        paintDisc(painter, {}, 1, ink::road);
        paintWreath(painter, {}, 0.92, ink::road);
        painter.fillPath(shieldShape({-0.26, -0.28, 0.52, 0.64}), ink::paper);
    });
}

} // namespace thorns
