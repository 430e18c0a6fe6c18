#include "core/text/unicode.hpp"

#include "core/refusal.hpp"
#include "core/text/direction.hpp"
#include "core/text/strings.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace thorns {

std::string_view takeCharacter(std::string_view& text) {
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        ++length;
    }
    const std::string_view character = text.substr(0, length);
    text.remove_prefix(length);
    return character;
}

char32_t codePointOf(std::string_view character) {
    utf8proc_int32_t point = 0;
    utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(character.data()),
                     std::ssize(character), &point);
    return point < 0 ? U'\uFFFD' : static_cast<char32_t>(point);
}

std::u32string codePoints(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        points += codePointOf(takeCharacter(text));
    }
    return points;
}

std::size_t characterCount(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(
        text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

bool isControl(char32_t point) {
    return point < U' ' || (point >= 0x7F && point <= 0x9F) || point == 0x2028 || point == 0x2029;
}

std::size_t displayWidth(std::string_view text) {
    int width = 0;
    for (const char32_t point : codePoints(text)) {
        width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(point));
    }
    return static_cast<std::size_t>(width);
}

std::string checkedLine(std::string_view text, std::string_view what, std::size_t maxCharacters) {
    std::string line(trimmed(withoutIsolates(std::string(text))));
    const std::u32string points = codePoints(line);
    if (points.empty()) {
        throw Refusal(std::string(what) + " cannot be empty.");
    }
    if (points.size() > maxCharacters) {
        throw Refusal(std::string(what) + " can have at most " + std::to_string(maxCharacters) +
                      " characters, and this one has " + std::to_string(points.size()) + ".");
    }
    if (std::ranges::any_of(points, isControl)) {
        throw Refusal(std::string(what) + " must be one line, without tabs or control characters.");
    }
    return line;
}

} // namespace thorns
