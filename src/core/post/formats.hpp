#pragma once

#include "core/post/writer.hpp"

#include <span>
#include <string_view>

namespace thorns {

struct PostFormat {
    std::string_view id;
    std::string_view name;
    const Writer* writer;
};

/// Every format. The first is the default.
[[nodiscard]] std::span<const PostFormat> postFormats();

/// Null for an unknown id.
[[nodiscard]] const PostFormat* findPostFormat(std::string_view id);

} // namespace thorns
