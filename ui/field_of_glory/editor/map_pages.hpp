#pragma once

#include "field_of_glory/editor/editor_map.hpp"
#include "shell/services.hpp"

// The editor's pages that work through the map.
namespace thorns::field_of_glory {

/// How to draw, and the Stronghold that is selected.
[[nodiscard]] QWidget* strongholdPage(EditSession& session, EditorMap& map);
/// The image, and the lining up of Strongholds on it.
[[nodiscard]] QWidget* picturePage(EditSession& session, EditorMap& map, const Services& services);
/// Whether the two factions start with an even chance.
[[nodiscard]] QWidget* balancePage(const Campaign& start);

} // namespace thorns::field_of_glory
