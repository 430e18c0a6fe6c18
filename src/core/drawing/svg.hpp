#pragma once

#include "core/drawing/drawing.hpp"

#include <functional>

namespace thorns {

/// A bundled file, such as "maps/levant.jpg", as a data URI. Empty if there is none.
using Assets = std::function<std::string(const std::string& path)>;

[[nodiscard]] std::string escapedForXml(std::string_view text);

/// A file that stands alone, with its image and fonts inside.
[[nodiscard]] std::string svgFile(const Drawing& drawing, const std::string& title,
                                  const Assets& assets);

/// An element for a page, which must also hold the drawing's svgDefinitions.
[[nodiscard]] std::string svgElement(const Drawing& drawing, const std::string& title);
/// The images and fonts of some drawings, each once.
[[nodiscard]] std::string svgDefinitions(const std::vector<const Drawing*>& drawings,
                                         const Assets& assets);

} // namespace thorns
