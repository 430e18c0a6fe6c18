#pragma once

#include "rules/chronopia/chronopia_game.hpp"

namespace thorns::chronopia {

/// Lays a file's stored log out as moments after `start`. Each has the position at its turn's end.
[[nodiscard]] GamePtr resumedFromRecord(const ChronopiaGame& start, const JsonReader& stored);

} // namespace thorns::chronopia
