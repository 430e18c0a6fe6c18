#pragma once

#include "shell/map/map_layout.hpp"

#include <QImage>
#include <QPainter>

namespace thorns {

/// What a panel points out on the map while a choice is being made. Never part of an export.
struct MapMarks {
    /// Places that can be clicked.
    std::vector<std::size_t> glowing;
    std::vector<std::size_t> chosen;
    std::optional<MapArrow> arrow;
};

/// The one renderer, for the screen and for pictures. It paints in the map's units.
class MapPainter {
public:
    explicit MapPainter(MapModel map);

    [[nodiscard]] const MapModel& map() const { return map_; }
    [[nodiscard]] const MapLayout& layout() const { return layout_; }

    /// The image and the roads, which no mark changes.
    void paintGround(QPainter& painter) const;
    void paintPlaces(QPainter& painter, const MapMarks& marks = {},
                     std::optional<std::size_t> hovered = std::nullopt) const;

private:
    MapModel map_;
    MapLayout layout_;
};

/// Draws a sheet's image, or blank paper if there is no image of that name.
void paintSheet(QPainter& painter, const MapSheet& sheet);

/// The map's frame as a picture, the same whatever the window, zoom, screen or theme.
[[nodiscard]] QImage mapPicture(const MapModel& map);
[[nodiscard]] QByteArray pngOf(const QImage& picture);

} // namespace thorns
