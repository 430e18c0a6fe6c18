#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace thorns {

/// The two faces of Vollkorn that are bundled.
enum class Face : std::uint8_t { Upright, Italic };

struct Font {
    double size = 0;
    Face face = Face::Upright;
    bool operator==(const Font&) const = default;
};

/// Among the bundled resources.
[[nodiscard]] std::string fontFile(Face face);

/// Exact for English, kerning aside, and a fair guess for the rest. It needs no font engine, so a
/// map is laid out the same by every program on every platform.
[[nodiscard]] double textWidth(std::string_view text, Font font);

[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, Font font, double width);

} // namespace thorns
