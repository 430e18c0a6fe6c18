#pragma once

#include "core/drawing/map_model.hpp"
#include "core/json/json.hpp"

// Adding to a scenario's JSON, and taking from it. Each value of a new entry is marked as assumed,
// and the scenario's reader checks the whole.
namespace thorns::proxy {

/// A non-aligned leader of one star, who arrives in turn 1.
void addLeader(Json& scenario);
/// A round area of value 1, which lies over whatever is there.
void addArea(Json& scenario, MapPoint at);
/// A clear border between the newest area and the nearest that it does not yet touch.
void addBorder(Json& scenario);
/// From the list under `key`. An area goes with its borders. Throws Refusal if anything else names
/// it.
void removeEntry(Json& scenario, const std::string& key, std::size_t index);

} // namespace thorns::proxy
