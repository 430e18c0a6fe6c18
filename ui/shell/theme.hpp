#pragma once

#include <QPalette>

namespace thorns {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Sets the whole application's style, palette and style sheet.
void applyTheme(Theme theme);

} // namespace thorns
