#include "core/post/writer.hpp"
#include "core/text.hpp"

namespace thorns {
namespace {

std::string escapedForHtml(const Span& span) {
    std::string text = replaced(span.text, "&", "&amp;");
    return replaced(replaced(replaced(text, "<", "&lt;"), ">", "&gt;"), "\"", "&quot;");
}

class HtmlWriter final : public Writer {
    static std::string element(const std::string& tag, const Line& text,
                               const std::string& attributes = {}) {
        return "<" + tag + attributes + ">" + markedUp(text, escapedForHtml, "<b>", "</b>") + "</" +
               tag + ">";
    }
    [[nodiscard]] std::string title(const Line& text) const override { return element("h1", text); }
    [[nodiscard]] std::string heading(const Line& text) const override {
        return element("h2", text);
    }
    [[nodiscard]] std::string paragraph(const Line& text) const override {
        return element("p", text);
    }
    [[nodiscard]] std::string list(const Post::List& list) const override {
        std::string items;
        for (const Line& item : list.items) {
            items += element("li", item) + "\n";
        }
        return list.numbered ? "<ol>\n" + items + "</ol>" : "<ul>\n" + items + "</ul>";
    }
    [[nodiscard]] std::string table(const Post::Table& table) const override {
        const auto tableRow = [&](const std::string& tag, const std::vector<Line>& cells) {
            std::string text = "<tr>";
            for (std::size_t column = 0; column < cells.size(); ++column) {
                text +=
                    element(tag, cells[column],
                            table.columns[column].numeric ? " align=\"right\"" : " align=\"left\"");
            }
            return text + "</tr>\n";
        };
        std::vector<Line> headings;
        for (const Post::Table::Column& column : table.columns) {
            headings.emplace_back(column.heading);
        }
        std::string text = "<table>\n" + tableRow("th", headings);
        for (const std::vector<Line>& cells : table.rows) {
            text += tableRow("td", cells);
        }
        return text + "</table>";
    }
};

} // namespace

const Writer& htmlWriter() {
    static const HtmlWriter writer;
    return writer;
}

} // namespace thorns
