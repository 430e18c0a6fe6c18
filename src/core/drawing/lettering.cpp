#include "core/drawing/lettering.hpp"

#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <array>

namespace thorns {
namespace {

// Thousandths of an em for the characters from space to tilde, as resources/fonts/adapt.py prints.
constexpr std::array uprightWidths{
    200, 411, 365, 602, 556, 863, 762, 216, 311, 311, 464, 550, 277, 419, 265, 377, 612, 387, 524,
    507, 584, 499, 553, 477, 532, 554, 265, 281, 550, 550, 550, 537, 998, 708, 652, 647, 733, 616,
    579, 721, 769, 371, 350, 707, 586, 953, 732, 741, 617, 741, 695, 556, 628, 682, 693, 997, 687,
    631, 617, 285, 388, 285, 550, 550, 300, 527, 580, 459, 592, 497, 374, 535, 631, 333, 300, 583,
    324, 936, 635, 556, 609, 579, 453, 449, 366, 593, 546, 781, 549, 553, 506, 358, 183, 358, 550};
constexpr std::array italicWidths{
    180, 414, 333, 592, 460, 745, 709, 197, 298, 295, 456, 550, 190, 372, 187, 288, 622, 384, 525,
    511, 527, 484, 554, 484, 521, 555, 168, 192, 550, 550, 550, 521, 809, 687, 601, 635, 735, 583,
    539, 693, 756, 357, 306, 640, 545, 883, 675, 741, 566, 741, 640, 460, 545, 635, 655, 962, 617,
    582, 540, 291, 292, 290, 499, 550, 300, 473, 442, 364, 482, 365, 294, 444, 497, 247, 233, 463,
    250, 770, 518, 455, 467, 458, 375, 368, 322, 508, 466, 694, 464, 453, 398, 336, 141, 342, 550};

int widthOf(std::string_view character, Face face) {
    const auto& widths = face == Face::Upright ? uprightWidths : italicWidths;
    const std::string plain = character.size() == 1 ? std::string(character) : folded(character);
    if (plain.size() == 1 && plain[0] >= ' ' && plain[0] <= '~') {
        return widths[static_cast<std::size_t>(plain[0] - ' ')];
    }
    constexpr int column = 560;
    return column * static_cast<int>(displayWidth(character));
}

} // namespace

std::string fontFile(Face face) {
    return face == Face::Upright ? "fonts/Vollkorn-SemiBold.ttf" : "fonts/Vollkorn-Italic.ttf";
}

double textWidth(std::string_view text, Font font) {
    int total = 0;
    while (!text.empty()) {
        total += widthOf(takeCharacter(text), font.face);
    }
    return total * font.size / 1000;
}

std::vector<std::string> wrapped(std::string_view text, Font font, double width) {
    std::vector<std::string> lines(1);
    for (FirstWord cut = firstWord(text); !cut.word.empty(); cut = firstWord(cut.rest)) {
        if (!lines.back().empty()) {
            if (textWidth(lines.back() + " " + std::string(cut.word), font) > width) {
                lines.emplace_back();
            } else {
                lines.back() += ' ';
            }
        }
        for (std::string_view rest = cut.word; !rest.empty();) {
            const std::string character(takeCharacter(rest));
            if (!lines.back().empty() && textWidth(lines.back() + character, font) > width) {
                lines.emplace_back();
            }
            lines.back() += character;
        }
    }
    return lines;
}

} // namespace thorns
