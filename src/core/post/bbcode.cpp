#include "core/post/writer.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <algorithm>

namespace thorns {
namespace {

std::optional<std::string> taggedAddress(const Span& span) {
    if (span.kind == Span::Kind::Words) {
        return std::nullopt;
    }
    const std::string tag = span.kind == Span::Kind::Link ? "url]" : "img]";
    return "[" + tag + span.text + "[/" + tag;
}

/// `bold` and `colour` are the forum's own spellings of those tags.
std::string tagged(const Line& line, const Escape& escape, const std::string& bold,
                   const std::string& colour) {
    std::string text;
    const std::vector<Span>& spans = line.spans();
    for (auto span = spans.begin(); span != spans.end();) {
        const std::optional<Colour> shade = span->colour;
        Line run;
        for (; span != spans.end() && span->colour == shade; ++span) {
            run += Line::of(*span);
        }
        const std::string words =
            markedUp(run, escape, "[" + bold + "]", "[/" + bold + "]", taggedAddress);
        text += shade ? joined({"[", colour, "=", hexOf(*shade), "]", words, "[/", colour, "]"}, "")
                      : words;
    }
    return text;
}

/// What phpBB and XenForo have in common.
class BbcodeWriter : public Writer {
protected:
    [[nodiscard]] std::string taggedList(const Post::List& list, const std::string& tag) const {
        // Neither can start a list at a later number.
        if (list.numbered && list.first > 1) {
            return listedLines(list, "");
        }
        std::string text = "[" + tag + (list.numbered ? "=1]\n" : "]\n");
        for (const Post::Item& item : list.items) {
            text += "[*]" + paragraph(item.text) + "\n";
            for (const Line& note : item.notes) {
                text += paragraph(note) + "\n";
            }
        }
        return text + "[/" + tag + "]";
    }
};

class PhpbbWriter final : public BbcodeWriter {
    /// phpBB has no way to escape. A zero-width space breaks up whatever would become a tag, a
    /// smiley or a link. It also follows a final 8, since our own ")" may come next.
    static std::string disarmed(const std::string& typedText) {
        const std::string gap(zeroWidthSpace);
        std::string text = withoutWww(brokenAfter(typedText + ")", "[:;@"));
        text = replaced(replaced(text, "8)", "8" + gap + ")"), "8-)", "8" + gap + "-)");
        text.pop_back();
        return text;
    }
    [[nodiscard]] std::string title(const Line& text) const override {
        return "[size=150]" + paragraph(bold(text)) + "[/size]";
    }
    [[nodiscard]] std::string heading(const Line& text) const override {
        return "[size=120]" + paragraph(bold(text)) + "[/size]";
    }
    [[nodiscard]] std::string paragraph(const Line& text) const override {
        return tagged(text, disarmed, "b", "color");
    }
    [[nodiscard]] std::string list(const Post::List& list) const override {
        return taggedList(list, "list");
    }
    [[nodiscard]] std::string table(const Post::Table& table) const override {
        return "[code]\n" + alignedTable(table, disarmed) + "\n[/code]";
    }
};

class XenforoWriter final : public BbcodeWriter {
    /// Harmless text is left bare, so that the source stays readable. A board may read Markdown
    /// too.
    static std::string literal(const std::string& text) {
        if (text.find_first_of("[]:;@()<>=*_`~#\\") == std::string::npos &&
            withoutWww(text) == text) {
            return text;
        }
        return "[PLAIN]" + brokenAfter(text, "[") + "[/PLAIN]";
    }
    [[nodiscard]] std::string title(const Line& text) const override {
        return "[SIZE=6]" + paragraph(bold(text)) + "[/SIZE]";
    }
    [[nodiscard]] std::string heading(const Line& text) const override {
        return "[SIZE=5]" + paragraph(bold(text)) + "[/SIZE]";
    }
    [[nodiscard]] std::string paragraph(const Line& text) const override {
        return tagged(text, literal, "B", "COLOR");
    }
    [[nodiscard]] std::string list(const Post::List& list) const override {
        return taggedList(list, "LIST");
    }
    [[nodiscard]] std::string table(const Post::Table& table) const override {
        std::string text = "[TABLE]\n[TR]";
        for (const Post::Table::Column& column : table.columns) {
            text += "[TH]" + paragraph(column.heading) + "[/TH]";
        }
        for (const std::vector<Line>& row : table.rows) {
            text += "[/TR]\n[TR]";
            for (const Line& cell : row) {
                text += "[TD]" + paragraph(cell) + "[/TD]";
            }
        }
        return text + "[/TR]\n[/TABLE]";
    }
};

} // namespace

const Writer& phpbbWriter() {
    static const PhpbbWriter writer;
    return writer;
}

const Writer& xenforoWriter() {
    static const XenforoWriter writer;
    return writer;
}

} // namespace thorns
