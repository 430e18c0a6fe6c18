#include "core/post/links.hpp"

#include "core/text/matching.hpp"
#include "core/text/unicode.hpp"

#include <algorithm>
#include <cctype>

namespace thorns {
namespace {

bool isUnfitForAddress(char32_t point) {
    // From U+2000 on stand spaces, marks that turn the text round, and quotation marks.
    return isControl(point) || point == 0xA0 || (point >= 0x2000 && point <= 0x206F) ||
           std::u32string_view(U" <>\"[]{}|\\^`").find(point) != std::u32string_view::npos;
}

/// A dash or an apostrophe may be part of a page's title.
bool endsAddress(char32_t point) {
    const bool isOfTitle = (point >= 0x2010 && point <= 0x2015) || point == U'’';
    return std::u32string_view(U" <>\"`«»　、。，「」（）").find(point) !=
               std::u32string_view::npos ||
           (isUnfitForAddress(point) && !isOfTitle && (point > U'~' || point < U' '));
}

/// As far as the address at the start of a text goes, less what belongs to the sentence around it.
std::string_view typedAddress(std::string_view text) {
    constexpr std::u32string_view openers = U"([{";
    constexpr std::u32string_view closers = U")]}";
    std::size_t length = 0;
    int open = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const char32_t point = codePointOf(takeCharacter(rest));
        open += openers.find(point) != std::u32string_view::npos ? 1 : 0;
        open -= closers.find(point) != std::u32string_view::npos ? 1 : 0;
        // "[/url]" closes a tag that somebody typed around the address.
        if (endsAddress(point) || open < 0 || (point == U'[' && rest.starts_with('/'))) {
            break;
        }
        if (std::u32string_view(U".,;:!?'’–—|([{").find(point) == std::u32string_view::npos) {
            length = text.size() - rest.size();
        }
    }
    return text.substr(0, length);
}

std::string percentEncoded(std::string_view address) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string encoded;
    while (!address.empty()) {
        const std::string_view character = takeCharacter(address);
        if (!isUnfitForAddress(codePointOf(character))) {
            encoded += character;
            continue;
        }
        for (const char byte : character) {
            const auto value = static_cast<unsigned char>(byte);
            encoded += {'%', digits[value / 16U], digits[value % 16U]};
        }
    }
    return encoded;
}

/// Where the first address from a place on starts, or npos. "xhttp://" starts none.
std::size_t startOfAddress(std::string_view text, std::size_t from) {
    for (std::size_t slashes = text.find("://", from); slashes != std::string_view::npos;
         slashes = text.find("://", slashes + 1)) {
        std::size_t start = slashes;
        while (start > from && std::isalnum(static_cast<unsigned char>(text[start - 1])) != 0) {
            --start;
        }
        const std::string address = percentEncoded(typedAddress(text.substr(start)));
        const std::size_t afterHost = address.find_first_of("/?#", slashes - start + 3);
        if (isWebAddress(address) && address.find('%') >= afterHost) {
            return start;
        }
    }
    return std::string_view::npos;
}

} // namespace

bool isWebAddress(std::string_view text) {
    const std::size_t slashes = text.find("://");
    if (slashes == std::string_view::npos) {
        return false;
    }
    const std::string scheme = folded(text.substr(0, slashes));
    const std::string_view rest = text.substr(slashes + 3);
    return (scheme == "http" || scheme == "https") && scheme.size() == slashes && !rest.empty() &&
           rest.find_first_of("/?#:.@") != 0 &&
           std::ranges::none_of(codePoints(rest), isUnfitForAddress);
}

std::optional<std::string> webAddressOf(std::string_view text) {
    if (isWebAddress(text)) {
        return std::string(text);
    }
    const std::size_t start = startOfAddress(text, 0);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view address = typedAddress(text.substr(start));
    const std::u32string around =
        codePoints(text.substr(0, start)) + codePoints(text.substr(start + address.size()));
    return around.find_first_not_of(U"()[]<>\"'“”„‘’«».") == std::u32string::npos
               ? std::optional(percentEncoded(address))
               : std::nullopt;
}

Line withLinks(std::string_view text) {
    Line line;
    std::size_t done = 0;
    for (std::size_t start = startOfAddress(text, 0); start != std::string_view::npos;
         start = startOfAddress(text, done)) {
        const std::string_view address = typedAddress(text.substr(start));
        line += typed(std::string(text.substr(done, start - done))) +
                Line::of({percentEncoded(address), true, false, Span::Kind::Link});
        done = start + address.size();
    }
    return line + typed(std::string(text.substr(done)));
}

} // namespace thorns
