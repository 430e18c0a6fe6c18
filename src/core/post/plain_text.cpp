#include "core/post/writer.hpp"
#include "core/text/unicode.hpp"

namespace thorns {
namespace {

class TextWriter final : public Writer {
    static std::string underlined(const Line& text, char rule) {
        return text.plain() + "\n" + std::string(displayWidth(text.plain()), rule);
    }
    [[nodiscard]] std::string title(const Line& text) const override {
        return underlined(text, '=');
    }
    [[nodiscard]] std::string heading(const Line& text) const override {
        return underlined(text, '-');
    }
    [[nodiscard]] std::string paragraph(const Line& text) const override { return text.plain(); }
    [[nodiscard]] std::string list(const Post::List& list) const override {
        return listedLines(list, "");
    }
    [[nodiscard]] std::string table(const Post::Table& table) const override {
        return alignedTable(table, std::identity{});
    }
};

} // namespace

const Writer& textWriter() {
    static const TextWriter writer;
    return writer;
}

} // namespace thorns
