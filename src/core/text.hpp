#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// All text in the Qt-free libraries is valid UTF-8: it is decoded at the edge, with Qt.
namespace thorns {

inline constexpr std::string_view zeroWidthSpace = "\xE2\x80\x8B";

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

/// "Tripoli, Beirut and Sidon".
[[nodiscard]] std::string inWords(const std::vector<std::string>& parts,
                                  std::string_view conjunction = "and");

/// "1 Shield", "3 Shields".
[[nodiscard]] std::string counted(int count, std::string_view singular);

/// "+2", "-1".
[[nodiscard]] std::string withSign(int number);

/// With a capital first letter, or a small one, if that is from A to Z.
[[nodiscard]] std::string capitalised(std::string text);
[[nodiscard]] std::string uncapitalised(std::string text);

/// "50,000".
[[nodiscard]] std::string grouped(std::uint64_t number);

/// Quotes typed text for a message, cutting it short if it is long.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// Digits only: no sign, fraction or trailing text.
[[nodiscard]] std::optional<int> wholeNumber(std::string_view text);

/// 360 hundredths as "3.6".
[[nodiscard]] std::string decimal(long long hundredths);

/// Removes the first character from text that is not empty, and returns its bytes.
std::string_view takeCharacter(std::string_view& text);

[[nodiscard]] std::u32string codePoints(std::string_view text);

/// Columns that the text takes in a fixed-width font.
[[nodiscard]] std::size_t displayWidth(std::string_view text);

/// The form in which names are compared: lower case, without Latin accents, and with one space
/// for any run of spaces, hyphens and underscores.
[[nodiscard]] std::string folded(std::string_view text);

/// The candidate that `typed` is most likely a slip for, if any is close.
[[nodiscard]] std::optional<std::size_t> nearestName(std::string_view typed,
                                                     const std::vector<std::string>& candidates);

/// Trims a name, title or note. Refuses one that is empty, too long or not on one line.
[[nodiscard]] std::string checkedLine(std::string_view text, std::string_view what,
                                      std::size_t maxCharacters);

} // namespace thorns
