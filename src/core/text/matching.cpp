#include "core/text/matching.hpp"

#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <numeric>
#include <span>

namespace thorns {
namespace {

bool separatesWords(char32_t point) {
    return point <= U' ' || point == U'-' || point == U'_' || point == 0xA0 ||
           (point >= 0x2010 && point <= 0x2015);
}

/// A combining accent, or a mark of no width.
bool isIgnored(char32_t point) {
    return (point >= 0x300 && point <= 0x36F) || (point >= 0x200B && point <= 0x200D) ||
           point == 0x2068 || point == 0x2069 || point == 0xFEFF;
}

std::string foldedCharacter(char32_t point) {
    // Unicode does not take these apart, but people type them without their strokes.
    constexpr std::u32string_view stroked = U"ðđħıĸŀłŉŋøŧ";
    const utf8proc_int32_t small = utf8proc_tolower(static_cast<utf8proc_int32_t>(point));
    if (const std::size_t place = stroked.find(static_cast<char32_t>(small));
        place != stroked.npos) {
        return {"ddhikllnnot"[place]};
    }
    std::array<utf8proc_int32_t, 8> parts{};
    const utf8proc_ssize_t count = utf8proc_decompose_char(
        small, parts.data(), std::ssize(parts),
        static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE), nullptr);
    std::string plain;
    for (const utf8proc_int32_t part : std::span(parts).first(static_cast<std::size_t>(count))) {
        if (std::array<utf8proc_uint8_t, 4> bytes{}; !isIgnored(static_cast<char32_t>(part))) {
            plain.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(part, bytes.data()));
        }
    }
    return plain;
}

std::string foldedWith(std::string_view text, bool latinOnly) {
    constexpr char32_t endOfLatin = 0x180;
    std::string plain;
    while (!text.empty()) {
        const std::string_view character = takeCharacter(text);
        const char32_t point = character.size() == 1 ? static_cast<unsigned char>(character[0])
                                                     : codePointOf(character);
        if (separatesWords(point)) {
            plain += plain.ends_with(' ') ? "" : " ";
        } else if (point < 0x80) {
            plain +=
                static_cast<char>(point >= U'A' && point <= U'Z' ? point - U'A' + U'a' : point);
        } else if (!latinOnly && (point == U'’' || point == U'‘')) {
            plain += '\'';
        } else if (!isIgnored(point)) {
            const std::string letter = foldedCharacter(point);
            plain += latinOnly && (point >= endOfLatin || letter.size() != 1) ? character : letter;
        }
    }
    return std::string(trimmed(plain));
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t changed = diagonal + (letter == to[at - 1] ? 0U : 1U);
            diagonal = row[at];
            row[at] = std::min({changed, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string folded(std::string_view text) {
    return foldedWith(text, false);
}

std::string foldedLatin(std::string_view text) {
    return foldedWith(text, true);
}

std::optional<std::size_t> nearestName(std::string_view typed,
                                       const std::vector<std::string>& candidates) {
    const std::string wanted = folded(typed);
    std::optional<std::size_t> nearest;
    std::size_t tooFar = wanted.size() < 4 ? 2 : std::max<std::size_t>(3, wanted.size() / 3 + 1);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const std::string name = folded(candidates[index]);
        const bool cutShort = wanted.size() >= 3 && name.starts_with(wanted);
        const std::size_t distance = cutShort ? 1 : editDistance(wanted, name);
        if (distance < tooFar) {
            tooFar = distance;
            nearest = index;
        }
    }
    return nearest;
}

} // namespace thorns
