#pragma once

#include "shell/document/document.hpp"

#include <QWidget>

namespace thorns::rounds {

/// It follows the moment that is shown.
[[nodiscard]] QWidget* standingsList(const Document& document);

} // namespace thorns::rounds
