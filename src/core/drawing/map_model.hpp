#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <vector>

// A map as plain data. Lengths are in the map's own units, whatever the size of its image.
namespace thorns {

struct Drawing;
using DrawingPtr = std::shared_ptr<const Drawing>;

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

    [[nodiscard]] constexpr bool contains(MapPoint point) const {
        return point.x >= corner.x && point.y >= corner.y && point.x <= corner.x + size.x &&
               point.y <= corner.y + size.y;
    }
    [[nodiscard]] constexpr MapPoint farCorner() const { return corner + size; }
    [[nodiscard]] constexpr bool contains(MapRect other) const {
        return contains(other.corner) && contains(other.farCorner());
    }
    bool operator==(const MapRect&) const = default;
};

struct MapSheet {
    /// The name of a bundled image. With any other name and no `imageData`, the paper is plain.
    std::string image;
    MapPoint size;
    /// The part that is fitted to the window and exported.
    MapRect frame;
    /// The legend's bottom right corner. Without one, it finds a place by itself.
    std::optional<MapPoint> legend;
    /// The scenario's own PNG or JPEG as a data URI, or null. Shared, since it is large.
    std::shared_ptr<const std::string> imageData;
    bool operator==(const MapSheet&) const = default;
};

// Emblems and rings differ by shape as well as colour, for colour-blind readers.
struct Emblem {
    enum class Shape : std::uint8_t {
        JerusalemCross,
        RoundShield,
        GeorgeCross,
        FleurDeLis,
        Sun,
        Fang,
        Leaf,
        Hammer,
        Star,
        Bolt,
        Pyramid,
        Drop,
        Rose,
        Tower,
        Crescent,
        Blank
    };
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
    /// Without one, the name finds a place by itself.
    std::optional<MapLabel> label{};
    int shields = 0;
    std::optional<Emblem> owner{};
    /// Present only once the place has changed hands.
    std::optional<Emblem> firstOwner{};
    std::vector<Ring> rings{};
    /// Lines of the tooltip, under the name.
    std::vector<std::string> details{};
    /// Makes the place an area, which its rule set draws. Shared, since it is large.
    std::shared_ptr<const std::vector<Contour>> outline{};
    /// Where an area's name stands, if that may be outside it.
    std::optional<MapRect> nameBounds{};
    bool isCapital = false;
};

/// A road between two points, or the border between two areas. Both count in MapModel::places.
struct MapRoad {

    std::size_t from = 0;
    std::size_t to = 0;
    std::vector<std::string> details;

    /// Empty for a straight road.
    Contour course{};
    bool isBySea = false;
};

/// A force among the map's pieces, which can be clicked.
struct MapCounter {
    std::size_t place = 0;
    MapRect bounds;
    /// These two are its tooltip.
    std::string name;
    std::vector<std::string> details;
};

struct MapArrow {
    std::size_t from = 0;
    std::size_t to = 0;
    Colour colour{};
    /// Where there are many, each has its number on a disc, which is dark once it is settled.
    int number = 0;
    bool isSettled = false;
    bool operator==(const MapArrow&) const = default;
};

/// Around a place that could change hands, in the colour of the side that would gain it.
struct MapHalo {
    std::size_t place = 0;
    Colour colour{};
};

/// Some places that belong together. It is drawn as the land around them.
struct MapRegion {
    std::string name;
    std::vector<std::size_t> places;
};

struct LegendRow {
    /// About the origin, and some 26 units across.
    DrawingPtr symbol;
    std::string text;
};

struct MapStanding {
    Emblem emblem;
    std::string name;
    /// A line each.
    std::vector<std::string> figures;
};

/// A part of the sheet that the window shows by itself. A picture has them all.
struct MapLevel {
    std::string name;
    MapRect frame;
    bool operator==(const MapLevel&) const = default;
};

struct MapModel {
    MapSheet sheet;
    std::string title;
    /// The moment shown, such as "1163, battle 2".
    std::string moment;
    std::vector<MapPlace> places;
    std::vector<MapRoad> roads;
    std::vector<MapCounter> counters;
    std::vector<MapArrow> arrows;
    std::vector<MapRegion> regions;
    /// A map of areas is drawn by its rule set: what lies under the window's glow, and over it.
    DrawingPtr ground;
    DrawingPtr pieces;
    std::vector<MapLevel> levels;
    std::vector<LegendRow> legend;
    /// With more than one, the legend is a band instead of a card.
    int legendColumns = 1;
    std::string footnote;
    std::vector<MapStanding> standings;
    /// Only in a picture. The window marks its map itself.
    std::vector<MapHalo> halos{};
};

} // namespace thorns
