#include "core/json/image_data.hpp"

#include "core/limits.hpp"
#include "core/refusal.hpp"
#include "core/text/wording.hpp"

#include <algorithm>
#include <cstdint>

namespace thorns {
namespace {

struct Pixels {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
};

/// -1 for anything else.
int base64Digit(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return letter - 'A';
    }
    if (letter >= 'a' && letter <= 'z') {
        return letter - 'a' + 26;
    }
    if (letter >= '0' && letter <= '9') {
        return letter - '0' + 52;
    }
    return letter == '+' ? 62 : (letter == '/' ? 63 : -1);
}

/// Reads numbers out of base64 without unpacking the rest.
class Packed {
public:
    explicit Packed(std::string_view digits) : digits_(digits) {}

    /// Big-endian.
    [[nodiscard]] std::uint32_t number(std::size_t offset, std::size_t bytes) const {
        std::uint32_t value = 0;
        for (std::size_t bit = offset * 8; bit < (offset + bytes) * 8; ++bit) {
            if (bit / 6 >= digits_.size()) {
                throw Refusal("the image is cut short.");
            }
            const auto digit = static_cast<std::uint32_t>(base64Digit(digits_[bit / 6]));
            value = (value << 1U) | ((digit >> (5 - bit % 6)) & 1U);
        }
        return value;
    }

private:
    std::string_view digits_;
};

Pixels pngSize(const Packed& png) {
    if (png.number(0, 4) != 0x89504E47 || png.number(12, 4) != 0x49484452) {
        throw Refusal("the image is not the PNG that it claims to be.");
    }
    return {png.number(16, 4), png.number(20, 4)};
}

Pixels jpegSize(const Packed& jpeg) {
    const bool begins = jpeg.number(0, 2) == 0xFFD8;
    for (std::size_t at = 2; begins && jpeg.number(at, 1) == 0xFF;) {
        const std::uint32_t marker = jpeg.number(at + 1, 1);
        if ((marker & 0xF0U) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            return {jpeg.number(at + 7, 2), jpeg.number(at + 5, 2)};
        }
        at += marker == 0xFF ? 1 : 2 + jpeg.number(at + 2, 2);
    }
    throw Refusal("the image is not the JPEG that it claims to be.");
}

} // namespace

void checkImageData(std::string_view uri) {
    const bool png = uri.starts_with("data:image/png;base64,");
    std::string_view digits = uri.substr(uri.find(',') + 1);
    digits = digits.substr(0, digits.find_last_not_of('=') + 1);
    if ((!png && !uri.starts_with("data:image/jpeg;base64,")) ||
        std::ranges::any_of(digits, [](char letter) { return base64Digit(letter) < 0; })) {
        throw Refusal("expected a PNG or JPEG as a base64 data URI.");
    }
    const Pixels size = png ? pngSize(Packed(digits)) : jpegSize(Packed(digits));
    if (std::max(size.width, size.height) > limits::imageSide) {
        throw Refusal("the image is " + grouped(size.width) + " by " + grouped(size.height) +
                      " pixels, and may have " + grouped(limits::imageSide) + " each way at most.");
    }
}

} // namespace thorns
