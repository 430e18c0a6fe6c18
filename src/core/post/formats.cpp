#include "core/post/formats.hpp"

#include "core/text.hpp"

#include <array>

namespace thorns {

std::span<const PostFormat> postFormats() {
    static const std::array all{
        PostFormat{"phpbb", "phpBB", &phpbbWriter()},
        PostFormat{"text", "Plain text", &textWriter()},
    };
    return all;
}

const PostFormat* findPostFormat(std::string_view id) {
    for (const PostFormat& format : postFormats()) {
        if (format.id == folded(id)) {
            return &format;
        }
    }
    return nullptr;
}

} // namespace thorns
