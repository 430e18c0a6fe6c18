#pragma once

#include "core/drawing/lettering.hpp"
#include "core/drawing/map_model.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// A picture as a list of plain shapes. Maps and charts are laid out once, into this; the window
// paints it with Qt, and svg.hpp writes it out.
namespace thorns {

struct Ink {
    // Implicit, since most ink is a plain colour.
    constexpr Ink(Colour hue, double alpha = 1) : colour(hue), opacity(alpha) {}
    Colour colour;
    double opacity;
    bool operator==(const Ink&) const = default;
};

namespace ink {
inline constexpr Colour road{0x1B2F6B};
inline constexpr Colour text{0x241C12};
inline constexpr Colour faint{0x5E4C30};
inline constexpr Colour paper{0xFBF5E4};
inline constexpr Colour gold{0xD9AE4E};
inline constexpr Colour white{0xFFFFFF};
} // namespace ink

/// Each of red, green and blue times `factor`.
[[nodiscard]] Colour shaded(Colour colour, double factor);
/// A mix that has this share of the second colour.
[[nodiscard]] Colour blended(Colour one, Colour other, double share);

/// From 0 for black to 1 for white, as the eye sees it.
[[nodiscard]] double luminanceOf(Colour colour);
/// The colour, mixed with as little black or white as brings it into that range.
[[nodiscard]] Colour withLuminanceIn(Colour colour, double least, double most);
/// For a bar or a wash, which must stand out from a light ground and from a dark one.
[[nodiscard]] inline Colour inSight(Colour colour) {
    return withLuminanceIn(colour, 0.09, 0.5);
}
/// "#1b2f6b".
[[nodiscard]] std::string hexOf(Colour colour);

struct Pen {
    Ink ink;
    double width = 1;
    bool operator==(const Pen&) const = default;
};

struct Mark {
    struct Disc {
        MapPoint centre;
        double radius = 0;
        bool operator==(const Disc&) const = default;
    };
    /// Closed if it has a fill. Where contours overlap, they add up.
    struct Outline {
        std::vector<Contour> contours;
        bool operator==(const Outline&) const = default;
    };
    /// Its pen is a halo, behind the letters.
    struct Words {
        enum class Anchor : std::uint8_t { Start, Middle, End };
        std::string text;
        /// The point is on the baseline.
        MapPoint at;
        Font font;
        Anchor anchor = Anchor::Start;
        bool operator==(const Words&) const = default;
    };
    /// The source is written as in MapSheet.
    struct Image {
        std::string name;
        MapPoint size;
        std::shared_ptr<const std::string> data;
        /// A part of the sheet, and where it is shown. Without one, the whole sheet is in its
        /// place.
        struct Cutting {
            MapRect from;
            MapRect to;
            bool operator==(const Cutting&) const = default;
        };
        std::optional<Cutting> cutting{};
        bool operator==(const Image&) const = default;
    };

    std::variant<Disc, Outline, Words, Image> shape;
    std::optional<Ink> fill;
    std::optional<Pen> pen;
    bool operator==(const Mark&) const = default;
};

struct Drawing {
    MapRect frame;
    std::vector<Mark> marks;
};

/// Adds marks to a drawing, moved and scaled.
class Canvas {
public:
    explicit Canvas(Drawing& drawing) : drawing_(&drawing) {}

    /// The same drawing, with `origin` as zero and lengths times `scale`.
    [[nodiscard]] Canvas at(MapPoint origin, double scale = 1) const;

    void disc(MapPoint centre, double radius, std::optional<Ink> fill,
              std::optional<Pen> pen = std::nullopt) const;
    void shape(std::vector<Contour> contours, Ink fill,
               std::optional<Pen> pen = std::nullopt) const;
    void lines(std::vector<Contour> contours, Pen pen) const;
    void words(Mark::Words words, Ink fill, std::optional<Pen> halo = std::nullopt) const;
    /// A part of a sheet, at the place that it has on the sheet.
    void cutting(const MapSheet& sheet, MapRect part) const;
    void copy(const Drawing& drawing) const;

private:
    [[nodiscard]] MapPoint placed(MapPoint point) const { return origin_ + point * scale_; }
    [[nodiscard]] Mark::Outline placed(std::vector<Contour> contours) const;
    void add(Mark mark) const;

    Drawing* drawing_;
    MapPoint origin_;
    double scale_ = 1;
};

/// What `draw` puts on a fresh canvas.
template <class Draw>
[[nodiscard]] DrawingPtr drawn(Draw draw) {
    const auto drawing = std::make_shared<Drawing>();
    draw(Canvas(*drawing));
    return drawing;
}

/// Angles run anticlockwise from the right, as seen.
[[nodiscard]] MapPoint polar(double radius, double degrees);
[[nodiscard]] double distance(MapPoint from, MapPoint to);
/// One unit at right angles to the way from one point to another.
[[nodiscard]] MapPoint across(MapPoint from, MapPoint to);
[[nodiscard]] double gapToBox(MapPoint point, MapRect box);
[[nodiscard]] MapRect united(MapRect one, MapRect other);
[[nodiscard]] MapRect widened(MapRect box, double margin);
[[nodiscard]] Contour contourOf(MapRect rect);
[[nodiscard]] bool isInside(const std::vector<Contour>& outline, MapPoint point);

} // namespace thorns
