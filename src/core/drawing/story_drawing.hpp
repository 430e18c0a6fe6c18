#pragma once

#include "core/drawing/drawing.hpp"

namespace thorns {

/// A whole campaign in small maps of one sheet.
struct Story {
    struct Scene {
        /// Its `moment` is the caption.
        MapModel map;
        /// The Shields or points of each side, for a bar.
        std::vector<std::pair<Colour, int>> shares;
    };

    std::string title;
    std::string outcome;
    std::vector<Emblem> winners;
    std::vector<Scene> scenes;
    /// The places of the last map that decided it, in a row.
    std::vector<std::size_t> chain{};
    std::string chainMeaning{};
};

[[nodiscard]] Drawing drawingOf(const Story& story);

} // namespace thorns
