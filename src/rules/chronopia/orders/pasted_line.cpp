#include "rules/chronopia/orders/pasted_line.hpp"

#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <cctype>

namespace thorns::chronopia {
namespace {

/// "12", "a" or "iv", and then a dot or a bracket. "1.5" is a number.
std::size_t lengthOfNumbering(std::string_view line) {
    constexpr std::size_t longest = 4;
    const std::size_t end = line.find_first_of(".)]");
    if (end == 0 || end > longest) {
        return 0;
    }
    const std::string_view label = line.substr(0, end);
    const std::string_view rest = line.substr(end + 1);
    const bool isCount = wholeNumber(label) && !wholeNumber(rest.substr(0, 1));
    const bool isLetter = (end == 1 || label.find_first_not_of("ivx") == label.npos) &&
                          (rest.starts_with(' ') || rest.starts_with('\t'));
    return isCount || isLetter ? end + 1 : 0;
}

} // namespace

bool isLetterOrDigit(char32_t point) {
    constexpr char32_t endOfAscii = 0x80;
    const bool isSymbol = point < 0xC0 || point == U'×' || (point >= 0x2000 && point < 0x3040) ||
                          (point >= 0xE000 && point < 0xFE70) || point >= 0x1F000;
    return point < endOfAscii ? std::isalnum(static_cast<int>(point)) != 0 : !isSymbol;
}

std::string_view withoutBullet(std::string_view line) {
    while (!line.empty()) {
        std::string_view rest = line;
        const char32_t first = codePointOf(takeCharacter(rest));
        // Word's bullets are letters of a font of symbols, and come with a tab.
        const bool isWords = (rest.starts_with('\t') && (first < U'0' || first > U'9')) ||
                             (first == U'o' && rest.starts_with(' '));
        if (!isLetterOrDigit(first) || isWords) {
            line = rest;
        } else if (const std::size_t numbering = lengthOfNumbering(line); numbering > 0) {
            line.remove_prefix(numbering);
        } else {
            break;
        }
    }
    return trimmed(line);
}

} // namespace thorns::chronopia
