#pragma once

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
};

using Escape = std::function<std::string(const Span&)>;

/// Escapes each span, and wraps each run of bold ones.
[[nodiscard]] std::string markedUp(const Line& line, const Escape& escape,
                                   std::string_view boldOn = {}, std::string_view boldOff = {});

/// A table as columns of fixed-width text, for formats that have no tables.
[[nodiscard]] std::string alignedTable(const Post::Table& table, const Escape& escape);

[[nodiscard]] const Writer& phpbbWriter();
[[nodiscard]] const Writer& textWriter();
/// Elements for a page's body.
[[nodiscard]] const Writer& htmlWriter();

} // namespace thorns
