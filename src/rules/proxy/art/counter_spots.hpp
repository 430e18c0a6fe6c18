#pragma once

#include "core/drawing/map_model.hpp"

namespace thorns::proxy {

inline constexpr MapPoint counterSize{68, 35};

/// So many places for counters in an area, the nearest to its name first, clear of each other, of
/// every name and of other areas. They are as large as that number allows, and while their size
/// stays the same, so does each place.
[[nodiscard]] std::vector<MapRect> spotsIn(const MapModel& map, std::size_t area,
                                           std::size_t count);

} // namespace thorns::proxy
