#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Cutting text up, and putting it together.
namespace thorns {

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The trimmed parts between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

struct FirstWord {
    std::string_view word;
    std::string_view rest;
};
[[nodiscard]] FirstWord firstWord(std::string_view text);

[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view glue);
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Digits only: no sign, fraction or trailing text.
[[nodiscard]] std::optional<int> wholeNumber(std::string_view text);

} // namespace thorns
