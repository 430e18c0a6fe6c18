#pragma once

#include <string_view>

namespace thorns {

/// Refuses anything but a PNG or JPEG of a sane size as a base64 data URI. It is checked to the
/// letter, since it goes into SVG and HTML as it is, and by its header, since a few bytes can
/// unpack into gigabytes.
void checkImageData(std::string_view uri);

} // namespace thorns
