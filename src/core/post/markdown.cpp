#include "core/post/writer.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

namespace thorns {
namespace {

/// A backslash before whatever has a meaning anywhere, or at the start of a line. Links and
/// mentions are found after escapes are read, so those take a zero-width space.
std::string backslashed(const std::string& typedText, std::string_view specials) {
    const std::size_t afterDigits = typedText.find_first_not_of("0123456789");
    std::string text;
    for (std::size_t index = 0; index < typedText.size(); ++index) {
        const char letter = typedText[index];
        const bool startsBlock =
            index == afterDigits &&
            std::string_view(index == 0 ? "-+=" : ".)").find(letter) != std::string_view::npos;
        if (startsBlock || specials.find(letter) != std::string_view::npos) {
            text += '\\';
        }
        text += letter;
    }
    return withoutWww(
        replaced(brokenAfter(text, "@:"), ";)", ";" + std::string(zeroWidthSpace) + ")"));
}

std::optional<std::string> forDiscord(const Span& span) {
    if (span.instant) {
        const std::string stamp = "<t:" + std::to_string(span.instant->time_since_epoch().count());
        return stamp + ":F> (" + stamp + ":R>)";
    }
    if (span.kind == Span::Kind::Words) {
        return std::nullopt;
    }
    // A mention counts even within an address. Without brackets, Discord shows what is there.
    const std::string address =
        replaced(replaced(span.text, "@everyone", "%40everyone"), "@here", "%40here");
    return span.kind == Span::Kind::Link ? "<" + address + ">" : address;
}

std::optional<std::string> forMarkdown(const Span& span) {
    if (span.kind == Span::Kind::Words) {
        return std::nullopt;
    }
    return span.kind == Span::Kind::Link ? "<" + span.text + ">" : "![](<" + span.text + ">)";
}

/// What Discord and Markdown have in common.
class HashWriter : public Writer {
protected:
    [[nodiscard]] std::string title(const Line& text) const override {
        return "# " + paragraph(text);
    }
    [[nodiscard]] std::string heading(const Line& text) const override {
        return "## " + paragraph(text);
    }
    [[nodiscard]] std::string list(const Post::List& list) const override {
        return listedLines(list, "- ");
    }
};

class DiscordWriter final : public HashWriter {
    [[nodiscard]] std::string paragraph(const Line& text) const override {
        return markedUp(
            text, [](const std::string& it) { return backslashed(it, "\\*_~`|[]<>#"); }, "**", "**",
            forDiscord);
    }
    [[nodiscard]] std::string table(const Post::Table& table) const override {
        // A backslash does nothing in a code block.
        return "```\n" +
               alignedTable(table, [](const std::string& it) { return brokenAfter(it, "`@"); }) +
               "\n```";
    }
};

class MarkdownWriter final : public HashWriter {
    [[nodiscard]] std::string heading(const Line& text) const override {
        return HashWriter::heading(text) + "\n";
    }
    [[nodiscard]] std::string paragraph(const Line& text) const override {
        return markedUp(
            text, [](const std::string& it) { return backslashed(it, "\\*_~`|[]<>#&$"); }, "**",
            "**", forMarkdown);
    }
    [[nodiscard]] std::string table(const Post::Table& table) const override {
        std::string text = "|";
        std::string rule = "\n|";
        for (const Post::Table::Column& column : table.columns) {
            text += " " + paragraph(column.heading) + " |";
            rule += column.numeric ? " ---: |" : " --- |";
        }
        text += rule;
        for (const std::vector<Line>& row : table.rows) {
            text += "\n|";
            for (const Line& cell : row) {
                text += " " + paragraph(cell) + " |";
            }
        }
        return text;
    }
};

} // namespace

const Writer& discordWriter() {
    static const DiscordWriter writer;
    return writer;
}

const Writer& markdownWriter() {
    static const MarkdownWriter writer;
    return writer;
}

} // namespace thorns
