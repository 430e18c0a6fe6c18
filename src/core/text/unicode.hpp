#pragma once

#include <string>
#include <string_view>

// All text in the Qt-free libraries is valid UTF-8: it is decoded at the edge, with Qt.
namespace thorns {

inline constexpr std::string_view zeroWidthSpace = "\xE2\x80\x8B";

/// Removes the first character from text that is not empty, and returns its bytes.
std::string_view takeCharacter(std::string_view& text);

[[nodiscard]] char32_t codePointOf(std::string_view character);
[[nodiscard]] std::u32string codePoints(std::string_view text);
[[nodiscard]] std::size_t characterCount(std::string_view text);

/// Line breaks and tabs count too.
[[nodiscard]] bool isControl(char32_t point);

/// Columns that the text takes in a fixed-width font.
[[nodiscard]] std::size_t displayWidth(std::string_view text);

/// Trims a name, title or note. Refuses one that is empty, too long or not on one line.
[[nodiscard]] std::string checkedLine(std::string_view text, std::string_view what,
                                      std::size_t maxCharacters);

} // namespace thorns
