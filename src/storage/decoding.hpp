#pragma once

#include <QByteArray>

#include <string>

namespace thorns::storage {

/// UTF-8, or what a byte-order mark names, with any line ends and kinds of space. It comes back as
/// composed UTF-8 with \n.
[[nodiscard]] std::string decodeText(const QByteArray& bytes);

/// For text that was decoded in some other way, such as from JSON's escapes.
[[nodiscard]] std::string composed(const std::string& text);

} // namespace thorns::storage
