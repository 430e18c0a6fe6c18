#include "core/post/links.hpp"

#include "core/text/matching.hpp"
#include "core/text/unicode.hpp"

#include <algorithm>

namespace thorns {
namespace {

/// Less what belongs to the sentence around it.
std::string_view withoutEnding(std::string_view word) {
    while (
        !word.empty() &&
        (std::string_view(".,;:!?'\">").find(word.back()) != std::string_view::npos ||
         (word.back() == ')' && std::ranges::count(word, ')') > std::ranges::count(word, '(')))) {
        word.remove_suffix(1);
    }
    return word;
}

} // namespace

bool isWebAddress(std::string_view text) {
    const std::size_t slashes = text.find("://");
    if (slashes == std::string_view::npos) {
        return false;
    }
    const std::string scheme = folded(text.substr(0, slashes));
    const std::string_view rest = text.substr(slashes + 3);
    const auto isUnfit = [](char32_t point) {
        // From U+2000 on stand spaces, marks that turn the text round, and quotation marks.
        return isControl(point) || point == 0xA0 || (point >= 0x2000 && point <= 0x206F) ||
               std::u32string_view(U" <>\"[]{}|\\^`").find(point) != std::u32string_view::npos;
    };
    return (scheme == "http" || scheme == "https") && scheme.size() == slashes && !rest.empty() &&
           rest.find_first_of("/?#:.@") != 0 && std::ranges::none_of(codePoints(rest), isUnfit);
}

Line withLinks(std::string_view text) {
    Line line;
    std::size_t done = 0;
    for (std::size_t start = text.find_first_not_of(" (<\"'"); start < text.size();) {
        const std::size_t end = std::min(text.find(' ', start), text.size());
        if (const std::string_view word = withoutEnding(text.substr(start, end - start));
            isWebAddress(word)) {
            line += typed(std::string(text.substr(done, start - done))) +
                    Line::of({std::string(word), true, false, Span::Kind::Link});
            done = start + word.size();
        }
        start = text.find_first_not_of(" (<\"'", end);
    }
    return line + typed(std::string(text.substr(done)));
}

} // namespace thorns
