#pragma once

#include "core/drawing/svg.hpp"
#include "core/post/post.hpp"

#include <functional>
#include <string>

namespace thorns {

/// The markup and escaping of one format. Each block comes back without a final line break.
class Writer {
public:
    Writer() = default;
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    virtual ~Writer() = default;

    [[nodiscard]] std::string write(const Post& post) const;

protected:
    [[nodiscard]] virtual std::string title(const Line& text) const = 0;
    [[nodiscard]] virtual std::string heading(const Line& text) const = 0;
    [[nodiscard]] virtual std::string paragraph(const Line& text) const = 0;
    [[nodiscard]] virtual std::string list(const Post::List& list) const = 0;
    [[nodiscard]] virtual std::string table(const Post::Table& table) const = 0;
    /// Only a page can hold a picture.
    [[nodiscard]] virtual std::string figure(const Post::Figure& /*figure*/) const { return {}; }

    /// A list as lines that start with a number or a dash. `noteMark` starts each note's line.
    [[nodiscard]] std::string listedLines(const Post::List& list, std::string_view noteMark) const;
};

/// Makes typed text safe for one format.
using Escape = std::function<std::string(const std::string&)>;

/// A format's own way to write a link, a picture or a time. Nothing leaves it as text.
using Special = std::optional<std::string> (*)(const Span& span);

/// Escapes each typed span, and wraps each run of bold ones.
[[nodiscard]] std::string markedUp(const Line& line, const Escape& escape,
                                   std::string_view boldOn = {}, std::string_view boldOff = {},
                                   Special special = nullptr);

/// In characters. A wider code block wraps or scrolls on a laptop, and so does an e-mail.
inline constexpr std::size_t widestAlignedTable = 72;
/// A table as columns of fixed-width text, for formats that have no tables. Long cells wrap.
[[nodiscard]] std::string alignedTable(const Post::Table& table, const Escape& escape);

/// Puts a zero-width space after each of some characters.
[[nodiscard]] std::string brokenAfter(const std::string& text, std::string_view characters);
/// Keeps "www." from becoming a link.
[[nodiscard]] std::string withoutWww(const std::string& text);

[[nodiscard]] const Writer& phpbbWriter();
[[nodiscard]] const Writer& xenforoWriter();
[[nodiscard]] const Writer& discordWriter();
[[nodiscard]] const Writer& markdownWriter();
[[nodiscard]] const Writer& textWriter();
/// Elements for a page's body.
[[nodiscard]] const Writer& htmlWriter();
/// Writes a post's table, and nothing else.
[[nodiscard]] std::string csvOf(const Post& post);
/// One file, with its pictures and fonts inside.
[[nodiscard]] std::string htmlPage(const Post& post, const Assets& assets);

} // namespace thorns
