#pragma once

#include "core/drawing/map_model.hpp"

#include <QByteArray>

namespace thorns::crown {

struct MapImage {
    std::shared_ptr<const std::string> dataUri;
    MapPoint pixels;
};

/// A PNG or JPEG as a scenario carries it. A large one is shrunk, since every step of a campaign
/// writes it again. Throws Refusal.
[[nodiscard]] MapImage mapImageFrom(QByteArray bytes);

} // namespace thorns::crown
