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
};

/// Draws each counter near its area's name, within the area as far as there is room, and clear of
/// the names and of each other. It also adds them to the map.
void placeCounters(const Canvas& canvas, MapModel& map, std::vector<Counter> counters);

} // namespace thorns::proxy
