#pragma once

#include "core/drawing/drawing.hpp"

#include <optional>
#include <vector>

namespace thorns {

/// A place's label, moved. It is tied by the side that faces the place, so that a longer name
/// grows away from it.
[[nodiscard]] MapLabel shiftedLabel(const MapPlace& place, MapLabel label, MapPoint shift);

/// Where everything on a map stands, in the map's units.
class MapLayout {
public:
    struct Place {
        MapPoint centre;
        double radius = 0;
        MapLabel label;
        Mark::Words name;
        MapRect nameBounds;
        std::vector<Contour> shields;
        MapRect shieldBounds;
        MapPoint badge;
        /// An area has this, its centre, and at most the bounds of its name.
        std::shared_ptr<const std::vector<Contour>> outline;

        /// How far a point is from the name and its shields.
        [[nodiscard]] double gapToLabel(MapPoint point) const;
    };

    explicit MapLayout(const MapModel& map);

    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    [[nodiscard]] const std::vector<Contour>& roads() const { return roads_; }
    [[nodiscard]] MapRect legend() const { return legend_; }
    /// That of the sheet, with a legend that stands beside it.
    [[nodiscard]] MapRect frame() const { return frame_; }

    [[nodiscard]] std::optional<std::size_t> counterAt(MapPoint point) const;
    /// A place answers at its marker, at its name, and anywhere in its area.
    [[nodiscard]] std::optional<std::size_t> placeAt(MapPoint point) const;
    [[nodiscard]] bool isOnMarker(std::size_t place, MapPoint point) const {
        return distance(point, places_[place].centre) <= places_[place].radius + 2;
    }
    [[nodiscard]] std::optional<std::size_t> roadAt(MapPoint point) const;

    /// Bows out to the freer side, since neighbours can be too close for a straight arrow.
    [[nodiscard]] Contour courseOf(const MapArrow& arrow) const;

private:
    [[nodiscard]] double roomAt(MapPoint point, std::size_t apartFrom) const;
    [[nodiscard]] MapPoint badgeSpot(std::size_t index, bool isCrowned) const;

    MapRect legend_;
    MapRect frame_;
    std::vector<Place> places_;
    std::vector<Contour> roads_;
    std::vector<MapRect> counters_;
};

} // namespace thorns
