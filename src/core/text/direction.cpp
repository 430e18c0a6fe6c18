#include "core/text/direction.hpp"

#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace thorns {
namespace {

// NOLINTNEXTLINE(misc-misleading-bidirectional): `isolated` closes it.
constexpr std::string_view openingIsolate = "\xE2\x81\xA8";
constexpr std::string_view closingIsolate = "\xE2\x81\xA9";

struct Directions {
    bool leftToRight = false;
    bool rightToLeft = false;
};

/// What is already isolated does not count.
Directions directionsIn(std::string_view text) {
    constexpr unsigned char startOfHebrew = 0xD6;
    Directions found;
    if (std::ranges::all_of(
            text, [](char byte) { return static_cast<unsigned char>(byte) < startOfHebrew; })) {
        return found;
    }
    int depth = 0;
    for (const char32_t point : codePoints(text)) {
        switch (utf8proc_get_property(static_cast<utf8proc_int32_t>(point))->bidi_class) {
        case UTF8PROC_BIDI_CLASS_FSI:
            ++depth;
            break;
        case UTF8PROC_BIDI_CLASS_PDI:
            depth = std::max(depth - 1, 0);
            break;
        case UTF8PROC_BIDI_CLASS_L:
            found.leftToRight = found.leftToRight || depth == 0;
            break;
        case UTF8PROC_BIDI_CLASS_R:
        case UTF8PROC_BIDI_CLASS_AL:
        case UTF8PROC_BIDI_CLASS_AN:
        case UTF8PROC_BIDI_CLASS_RLE:
        case UTF8PROC_BIDI_CLASS_RLO:
            found.rightToLeft = found.rightToLeft || depth == 0;
            break;
        default:
            break;
        }
    }
    return found;
}

} // namespace

std::string isolated(std::string text) {
    if (directionsIn(text).rightToLeft) {
        text.insert(0, openingIsolate).append(closingIsolate);
    }
    return text;
}

std::string isolatedUnlessMixed(std::string text) {
    return directionsIn(text).leftToRight ? text : isolated(std::move(text));
}

std::string withoutIsolates(std::string text) {
    return replaced(replaced(std::move(text), openingIsolate, ""), closingIsolate, "");
}

} // namespace thorns
