#include "core/text.hpp"

#include "core/refusal.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace thorns {
namespace {

constexpr std::string_view blanks = " \t\r\n";

// The plain letter under each of U+00C0 to U+017F; a dot keeps the character as it is.
constexpr std::string_view plainLetters = "aaaaaa.ceeeeiiiidnooooo.ouuuuy.."
                                          "aaaaaa.ceeeeiiiidnooooo.ouuuuy.y"
                                          "aaaaaaccccccccddddeeeeeeeeeegggg"
                                          "gggghhhhiiiiiiiiii..jjkkklllllll"
                                          "lllnnnnnnnnnoooooo..rrrrrrssssss"
                                          "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
constexpr char32_t firstAccented = 0xC0;
static_assert(plainLetters.size() == 0x180 - firstAccented);

bool isContinuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

char32_t decoded(std::string_view character) {
    char32_t point = static_cast<unsigned char>(character.front());
    if (character.size() > 1) {
        point &= 0x7FU >> std::min<std::size_t>(character.size(), 4);
    }
    for (const char byte : character.substr(1)) {
        point = (point << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    return point;
}

bool takesNoRoom(char32_t point) {
    return (point >= 0x300 && point <= 0x36F) || (point >= 0x200B && point <= 0x200D) ||
           point == 0xFEFF;
}

bool isWide(char32_t point) {
    return (point >= 0x2E80 && point <= 0xD7A3) || (point >= 0xFF01 && point <= 0xFF60) ||
           point >= 0x1F300;
}

bool separatesWords(char32_t point) {
    return point <= U' ' || point == U'-' || point == U'_' || point == 0xA0 ||
           (point >= 0x2010 && point <= 0x2015);
}

bool breaksLine(char32_t point) {
    return point < U' ' || (point >= 0x7F && point <= 0x9F) || point == 0x2028 || point == 0x2029;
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

std::string_view takeCharacter(std::string_view& text) {
    std::size_t length = 1;
    while (length < text.size() && isContinuation(text[length])) {
        ++length;
    }
    const std::string_view character = text.substr(0, length);
    text.remove_prefix(length);
    return character;
}

std::string decimal(long long hundredths) {
    std::string fraction = std::to_string(100 + hundredths % 100).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(hundredths / 100) + (fraction.empty() ? "" : "." + fraction);
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (;;) {
        const std::size_t end = text.find(separator);
        parts.push_back(trimmed(text.substr(0, end)));
        if (end == std::string_view::npos) {
            return parts;
        }
        text.remove_prefix(end + 1);
    }
}

FirstWord firstWord(std::string_view text) {
    text = trimmed(text);
    const std::size_t end = std::min(text.find_first_of(blanks), text.size());
    return {text.substr(0, end), trimmed(text.substr(end))};
}

std::string joined(const std::vector<std::string>& parts, std::string_view glue) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != &parts.front()) {
            text += glue;
        }
        text += part;
    }
    return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string inWords(const std::vector<std::string>& parts, std::string_view conjunction) {
    if (parts.size() < 2) {
        return joined(parts, "");
    }
    const std::vector<std::string> allButLast(parts.begin(), parts.end() - 1);
    return joined(allButLast, ", ") + " " + std::string(conjunction) + " " + parts.back();
}

std::string counted(int count, std::string_view singular) {
    return std::to_string(count) + " " + std::string(singular) + (count == 1 ? "" : "s");
}

std::string withSign(int number) {
    return (number < 0 ? "" : "+") + std::to_string(number);
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string uncapitalised(std::string text) {
    if (!text.empty() && text.front() >= 'A' && text.front() <= 'Z') {
        text.front() = static_cast<char>(text.front() - 'A' + 'a');
    }
    return text;
}

std::string grouped(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string inQuotes(std::string_view text) {
    constexpr int longest = 80;
    std::string shown;
    for (int count = 0; count < longest && !text.empty(); ++count) {
        const std::string_view character = takeCharacter(text);
        // A terminal would obey a control character, and a zero would end the message.
        shown += breaksLine(decoded(character))
                     ? (blanks.find(character) == std::string_view::npos ? "?" : " ")
                     : character;
    }
    return "\"" + shown + (text.empty() ? "\"" : "...\"");
}

std::optional<int> wholeNumber(std::string_view text) {
    int number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end || text.starts_with('-')) {
        return std::nullopt;
    }
    return number;
}

std::u32string codePoints(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        points += decoded(takeCharacter(text));
    }
    return points;
}

std::size_t displayWidth(std::string_view text) {
    std::size_t width = 0;
    for (const char32_t point : codePoints(text)) {
        if (!takesNoRoom(point)) {
            width += isWide(point) ? 2U : 1U;
        }
    }
    return width;
}

std::string folded(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view character = takeCharacter(text);
        const char32_t point = decoded(character);
        const std::size_t accented = point - firstAccented;
        if (separatesWords(point)) {
            plain += plain.ends_with(' ') ? "" : " ";
        } else if (point >= U'A' && point <= U'Z') {
            plain += static_cast<char>(point - U'A' + U'a');
        } else if (accented < plainLetters.size() && plainLetters[accented] != '.') {
            plain += plainLetters[accented];
        } else if (!takesNoRoom(point)) {
            plain += character;
        }
    }
    return std::string(trimmed(plain));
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

std::string checkedLine(std::string_view text, std::string_view what, std::size_t maxCharacters) {
    const std::u32string points = codePoints(trimmed(text));
    if (points.empty()) {
        throw Refusal(std::string(what) + " cannot be empty.");
    }
    if (points.size() > maxCharacters) {
        throw Refusal(std::string(what) + " can have at most " + std::to_string(maxCharacters) +
                      " characters, and this one has " + std::to_string(points.size()) + ".");
    }
    if (std::ranges::any_of(points, breaksLine)) {
        throw Refusal(std::string(what) + " must be one line, without tabs or control characters.");
    }
    return std::string(trimmed(text));
}

} // namespace thorns
