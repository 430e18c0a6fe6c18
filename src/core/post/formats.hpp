#pragma once

#include "core/post/writer.hpp"

#include <span>
#include <string_view>

namespace thorns {

struct PostFormat {
    /// What the text is for, which decides what goes into it and how it is previewed.
    enum class Medium : std::uint8_t { Forum, ForumWithoutTables, Text, Page, Spreadsheet };

    std::string_view id;
    std::string_view name;
    std::string_view fileEnding;
    Medium medium;
    /// The most characters in one post, or 0 for no limit.
    std::size_t limit;
    std::string (*write)(const Post& post, const Assets& assets);
    /// It escapes a post as HTML before it counts, so that "&" takes five.
    bool countsEntities = false;
};

/// Every format. The first is the default.
[[nodiscard]] std::span<const PostFormat> postFormats();

/// Null for an unknown id.
[[nodiscard]] const PostFormat* findPostFormat(std::string_view id);

/// As forums count: in UTF-16 units, and two for a line break, which a browser sends as CRLF.
[[nodiscard]] std::size_t postLength(std::string_view text);
[[nodiscard]] std::size_t postLength(std::string_view text, const PostFormat& format);

/// The post, or as many parts as the format's limit takes. Cuts fall between lines and rows, and
/// within one only if it is too long for a part of its own.
[[nodiscard]] std::vector<Post> partsOf(const Post& post, const PostFormat& format);

/// Stands between the parts when they are in one text.
inline constexpr std::string_view partSeparator = "---8<---\n";

/// All the parts in one text.
[[nodiscard]] std::string written(const Post& post, const PostFormat& format, const Assets& assets);

} // namespace thorns
