#include "core/text/wording.hpp"

#include "core/text/direction.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

namespace thorns {

std::string inWords(const std::vector<std::string>& parts, std::string_view conjunction) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != &parts.front()) {
            text += &part == &parts.back() ? " " + std::string(conjunction) + " " : ", ";
        }
        text += isolatedUnlessMixed(part);
    }
    return text;
}

std::string counted(int count, std::string_view singular) {
    return std::to_string(count) + " " + std::string(singular) + (count == 1 ? "" : "s");
}

std::string possessive(const std::string& name) {
    return name + (name.ends_with('s') ? "'" : "'s");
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

std::string decimal(long long hundredths) {
    std::string fraction = std::to_string(100 + hundredths % 100).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(hundredths / 100) + (fraction.empty() ? "" : "." + fraction);
}

std::string inQuotes(std::string_view text) {
    constexpr int longest = 80;
    std::string shown;
    for (int count = 0; count < longest && !text.empty(); ++count) {
        const std::string_view character = takeCharacter(text);
        // A terminal would obey a control character, and a zero would end the message.
        shown += isControl(codePointOf(character)) ? (trimmed(character).empty() ? " " : "?")
                                                   : character;
    }
    return "\"" + shown + (text.empty() ? "\"" : "...\"");
}

} // namespace thorns
