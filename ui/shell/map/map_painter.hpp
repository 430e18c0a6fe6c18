#pragma once

#include "core/drawing/map_layout.hpp"

#include "shell/map/map_raster.hpp"

#include <QPainter>

namespace thorns {

/// What a panel points out on the map while a choice is being made.
struct MapMarks {
    /// Places that can be clicked.
    std::vector<std::size_t> glowing{};
    std::vector<std::size_t> chosen{};
    std::optional<MapArrow> arrow{};
    std::vector<MapHalo> atStake{};
    /// Their places in MapModel::counters.
    std::vector<std::size_t> chosenCounters{};
};

/// A map's drawing with a panel's marks, for the screen. It paints in the map's units.
class MapPainter {
public:
    explicit MapPainter(MapModel map);

    [[nodiscard]] const MapModel& map() const { return map_; }
    [[nodiscard]] const MapLayout& layout() const { return layout_; }
    [[nodiscard]] const MapMarks& marks() const { return marks_; }
    void mark(MapMarks marks);

    [[nodiscard]] const MapLayers& layers() const { return layers_; }
    void paintMarks(QPainter& painter, std::optional<std::size_t> hovered) const;

private:
    MapModel map_;
    MapLayout layout_;
    MapMarks marks_;
    MapLayers layers_;
};

} // namespace thorns
