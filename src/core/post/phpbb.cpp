#include "core/post/writer.hpp"
#include "core/text.hpp"

namespace thorns {
namespace {

/// phpBB has no way to escape. A zero-width space breaks up whatever would become a tag, a
/// smiley or a link. It also follows a final 8, since our own ")" may come next.
std::string disarmedForPhpbb(const Span& span) {
    if (!span.typed) {
        return span.text;
    }
    std::string text;
    for (std::string_view rest = span.text; !rest.empty();) {
        const char letter = rest.front();
        rest.remove_prefix(1);
        text += letter;
        const bool smiley = letter == '8' && (rest.empty() || rest == "-" ||
                                              rest.starts_with(')') || rest.starts_with("-)"));
        const bool link = text.size() >= 3 && folded(text.substr(text.size() - 3)) == "www";
        if (std::string_view("[:;@").find(letter) != std::string_view::npos || smiley || link) {
            text += zeroWidthSpace;
        }
    }
    return text;
}

class PhpbbWriter final : public Writer {
    [[nodiscard]] std::string title(const Line& text) const override {
        return "[size=150]" + paragraph(bold(text)) + "[/size]";
    }
    [[nodiscard]] std::string heading(const Line& text) const override {
        return "[size=120]" + paragraph(bold(text)) + "[/size]";
    }
    [[nodiscard]] std::string paragraph(const Line& text) const override {
        return markedUp(text, disarmedForPhpbb, "[b]", "[/b]");
    }
    [[nodiscard]] std::string list(const Post::List& list) const override {
        std::string text = list.numbered ? "[list=1]\n" : "[list]\n";
        for (const Line& item : list.items) {
            text += "[*]" + paragraph(item) + "\n";
        }
        return text + "[/list]";
    }
    [[nodiscard]] std::string table(const Post::Table& table) const override {
        return "[code]\n" + alignedTable(table, disarmedForPhpbb) + "\n[/code]";
    }
};

} // namespace

const Writer& phpbbWriter() {
    static const PhpbbWriter writer;
    return writer;
}

} // namespace thorns
