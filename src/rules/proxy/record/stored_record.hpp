#pragma once

#include "rules/proxy/proxy_game.hpp"

namespace thorns::proxy {

/// Lays a file's stored log out as moments after `start`. Each has the position at its turn's end.
[[nodiscard]] GamePtr resumedFromRecord(const ProxyGame& start, const JsonReader& stored);

} // namespace thorns::proxy
