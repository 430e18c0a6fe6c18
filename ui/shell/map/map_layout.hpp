#pragma once

#include "core/map_model.hpp"

#include <QLineF>
#include <QPainterPath>

#include <optional>
#include <vector>

namespace thorns {

/// Where everything on a map stands, in the map's units.
class MapLayout {
public:
    struct Place {
        QPointF centre;
        double radius = 0;
        QPainterPath name;
        QPainterPath shields;
        QPointF badge;

        [[nodiscard]] QRectF label() const { return name.boundingRect() | shields.boundingRect(); }
    };

    explicit MapLayout(const MapModel& map);

    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    [[nodiscard]] const QList<QLineF>& roads() const { return roads_; }

    /// A place answers at its marker and at its name.
    [[nodiscard]] std::optional<std::size_t> placeAt(QPointF point) const;
    [[nodiscard]] std::optional<std::size_t> roadAt(QPointF point) const;

    /// Bows out to the freer side, since neighbours can be too close for a straight arrow.
    [[nodiscard]] QPainterPath arrow(const MapArrow& arrow) const;

private:
    [[nodiscard]] double roomAt(QPointF point, std::size_t apartFrom) const;

    std::vector<Place> places_;
    QList<QLineF> roads_;
};

} // namespace thorns
