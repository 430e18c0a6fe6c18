#pragma once

#include "core/drawing/drawing.hpp"

// The counters that stand in the map's areas.
namespace thorns::proxy {

struct Counter {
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
    /// Bravery and battle rating: "3-5".
    std::string ratings{};
    /// Which of its area's spots it has. Without one, it takes the next.
    std::optional<std::size_t> spot{};
};

/// Draws each counter within its area, and adds it to the map.
void placeCounters(const Canvas& canvas, MapModel& map, std::vector<Counter> counters);

} // namespace thorns::proxy
