#pragma once

#include <string_view>

namespace thorns::chronopia {

/// A line of a pasted list, less the marks, bullets and numbers such as "(1)" or "a." before it.
[[nodiscard]] std::string_view withoutBullet(std::string_view line);

/// In any script.
[[nodiscard]] bool isLetterOrDigit(char32_t point);

} // namespace thorns::chronopia
