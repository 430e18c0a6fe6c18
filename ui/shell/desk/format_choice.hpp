#pragma once

#include "shell/document.hpp"

#include <QComboBox>

namespace thorns {

/// A list of the formats, which shows and sets the one that the campaign remembers.
[[nodiscard]] QComboBox* formatChoice(Document& document);

} // namespace thorns
