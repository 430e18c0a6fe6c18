#pragma once

#include <string>

namespace thorns::storage {

/// A map image or font of ours as a data URI, for Assets.
[[nodiscard]] std::string bundledAsset(const std::string& path);

} // namespace thorns::storage
