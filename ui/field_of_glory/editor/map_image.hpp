#pragma once

#include "core/drawing/map_model.hpp"

#include <QByteArray>

namespace thorns::field_of_glory {

struct MapImage {
    std::shared_ptr<const std::string> dataUri;
    MapPoint pixels;
};

/// A PNG or JPEG as a scenario carries it. A large one is shrunk, since every step of a campaign
/// writes it again. Throws Refusal.
[[nodiscard]] MapImage mapImageFrom(QByteArray bytes);

} // namespace thorns::field_of_glory
