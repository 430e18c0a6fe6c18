#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A map as plain data. Lengths are in the map's own units, whatever the size of its image.
namespace thorns {

/// 0xRRGGBB.
enum class Colour : std::uint32_t {};

struct MapPoint {
    double x = 0;
    double y = 0;
    constexpr MapPoint operator+(MapPoint other) const { return {x + other.x, y + other.y}; }
    constexpr MapPoint operator-(MapPoint other) const { return {x - other.x, y - other.y}; }
    constexpr MapPoint operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const MapPoint&) const = default;
};

using Contour = std::vector<MapPoint>;

struct MapRect {
    MapPoint corner;
    MapPoint size;
    bool operator==(const MapRect&) const = default;
};

struct MapSheet {
    /// The name of a bundled image. With any other name and no `imageData`, the paper is plain.
    std::string image;
    MapPoint size;
    /// The part that is fitted to the window and exported.
    MapRect frame;
    /// The legend's bottom right corner.
    MapPoint legend;
    /// The scenario's own PNG or JPEG as a data URI, or null. Shared, since it is large.
    std::shared_ptr<const std::string> imageData;
    bool operator==(const MapSheet&) const = default;
};

// Emblems and rings differ by shape as well as colour, for colour-blind readers.
struct Emblem {
    enum class Shape : std::uint8_t { JerusalemCross, RoundShield, GeorgeCross, FleurDeLis };
    Shape shape{};
    Colour colour{};
    bool operator==(const Emblem&) const = default;
};

struct Ring {
    enum class Shape : std::uint8_t { Plain, Rayed, Beaded };
    Shape shape{};
    Colour colour{};
    bool operator==(const Ring&) const = default;
};

struct MapLabel {
    /// From the place to the middle of the label's nearer side.
    MapPoint offset;
    /// The shields stand under the name instead of after it.
    bool stacked = false;
    /// The offset is to the label's middle instead, so that it can stand over or under the place.
    bool centred = false;
    bool operator==(const MapLabel&) const = default;
};

struct MapPlace {
    std::string name;
    MapPoint at;
    MapLabel label;
    int shields = 0;
    std::optional<Emblem> owner;
    /// Present only once the place has changed hands.
    std::optional<Emblem> firstOwner;
    std::vector<Ring> rings;
    /// Lines of the tooltip, under the name.
    std::vector<std::string> details;
    /// Makes the place an area, in its owner's colour, with its name about `at`. Shared, since it
    /// is large.
    std::shared_ptr<const std::vector<Contour>> outline{};
    /// For an area: it is being fought over.
    bool contested = false;
};

/// `from` and `to` count in MapModel::places.
struct MapRoad {
    /// A road between two points, or the border between two areas.
    enum class Line : std::uint8_t { Road, Frontier, River, Ridge, Sea };

    std::size_t from = 0;
    std::size_t to = 0;
    std::vector<std::string> details;
    Line line = Line::Road;
    /// Empty for a straight road.
    Contour course{};
};

/// A force that stands in an area.
struct MapCounter {
    enum class Corners : std::uint8_t { Square, Round, Cut };

    std::size_t place = 0;
    std::string text;
    Colour colour{};
    Corners corners{};
    int stars = 0;
    bool crowned = false;
    std::optional<int> troops;
    int fleets = 0;
    /// These two are its tooltip.
    std::string name;
    std::vector<std::string> details;
};

struct MapArrow {
    std::size_t from = 0;
    std::size_t to = 0;
    Colour colour{};
    bool operator==(const MapArrow&) const = default;
};

struct LegendRow {
    struct Shield {};
    struct Swords {};
    struct Road {
        MapRoad::Line line{};
    };
    struct Arrow {
        Colour colour{};
    };
    struct ChangedHands {
        Emblem owner;
        Emblem firstOwner;
    };
    std::variant<Emblem, ChangedHands, Ring, Shield, Swords, Road, Arrow> symbol;
    std::string text;
};

struct MapStanding {
    Emblem emblem;
    std::string name;
    /// A line each.
    std::vector<std::string> figures;
};

struct MapModel {
    MapSheet sheet;
    std::string title;
    /// The moment shown, such as "1163, battle 2".
    std::string moment;
    std::vector<MapPlace> places;
    std::vector<MapRoad> roads;
    std::vector<MapCounter> counters;
    std::optional<MapArrow> arrow;
    std::vector<LegendRow> legend;
    std::string footnote;
    std::vector<MapStanding> standings;
};

} // namespace thorns
