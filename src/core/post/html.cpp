#include "core/post/writer.hpp"
#include "core/text/strings.hpp"

namespace thorns {
namespace {

constexpr std::string_view pageStyle = R"(
:root { color-scheme: light dark; --ink: #221e18; --soft: #5c564a; --paper: #faf6ec; --rule: #d9ae4e; --accent: #1b2f6b; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #ece8df; --soft: #b4b8c3; --paper: #191c23; --rule: #8a7238; --accent: #9dbbff; }
  b[style] { filter: brightness(1.8); }
}
body { max-width: 48rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; background: var(--paper); color: var(--ink);
  font: 1.05rem/1.5 Georgia, "Times New Roman", serif; overflow-wrap: break-word; }
h1, h2 { font-family: Vollkorn, Georgia, serif; font-weight: 600; color: var(--accent); line-height: 1.2; }
h1 { font-size: clamp(1.7rem, 7vw, 2.5rem); }
a { color: var(--accent); overflow-wrap: anywhere; }
ol, ul { padding-left: 1.5rem; }
h2 { margin-top: 2.5rem; padding-bottom: .3rem; border-bottom: 2px solid var(--rule); }
table { display: block; max-width: 100%; overflow-x: auto; border-collapse: collapse; }
th, td { padding: .35rem min(.8rem, 1.5vw); font-size: min(1em, 3.4vw); border-bottom: 1px solid var(--rule); }
td[align=right] { white-space: nowrap; }
li { margin: .5rem 0; }
li i { color: var(--soft); }
figure { margin: 1.5rem 0; break-inside: avoid; }
figure > svg { display: block; width: 100%; height: auto; outline: 1px solid var(--rule); }
figcaption { margin-top: .4rem; color: var(--soft); font-style: italic; text-align: center; }
)";

class HtmlWriter final : public Writer {
    static std::string inner(const Line& text) {
        // Our own words too, since they have arrows.
        std::string html;
        std::string open;
        for (const Span& span : text.spans()) {
            std::string words = escapedForXml(span.text);
            // A page loads nothing from elsewhere, so a picture is a link too.
            if (span.kind != Span::Kind::Words) {
                words =
                    std::string("<a href=\"").append(words).append("\">").append(words) + "</a>";
            }
            const std::string opening =
                !span.bold
                    ? ""
                    : (span.colour ? "<b style=\"color: " + hexOf(*span.colour) + "\">" : "<b>");
            if (opening != open) {
                html += (open.empty() ? "" : "</b>") + opening;
                open = opening;
            }
            html += words;
        }
        return open.empty() ? html : html + "</b>";
    }
    static std::string element(const std::string& tag, const Line& text,
                               const std::string& attributes = {}) {
        return "<" + tag + attributes + ">" + inner(text) + "</" + tag + ">";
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
        for (const Post::Item& item : list.items) {
            items += "<li>" + inner(item.text);
            for (const Line& note : item.notes) {
                items += "<br>" + element("i", note);
            }
            items += "</li>\n";
        }
        const std::string start =
            list.first > 1 ? " start=\"" + std::to_string(list.first) + "\"" : "";
        return list.numbered ? "<ol" + start + ">\n" + items + "</ol>" : "<ul>\n" + items + "</ul>";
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
        std::string text = "<table>\n" + tableRow("th", table.headings());
        for (const std::vector<Line>& cells : table.rows) {
            text += tableRow("td", cells);
        }
        return text + "</table>";
    }

    [[nodiscard]] std::string figure(const Post::Figure& figure) const override {
        return "<figure>\n" + svgElement(*figure.drawing, figure.caption) + "\n" +
               element("figcaption", figure.caption) + "\n</figure>";
    }
};

} // namespace

const Writer& htmlWriter() {
    static const HtmlWriter writer;
    return writer;
}

std::string htmlPage(const Post& post, const Assets& assets) {
    std::string title;
    std::vector<const Drawing*> drawings;
    for (const Post::Block& block : post.blocks) {
        if (const auto* figure = std::get_if<Post::Figure>(&block)) {
            drawings.push_back(figure->drawing.get());
        } else if (const auto* main = std::get_if<Post::Title>(&block)) {
            title = main->text.plain();
        } else if (const auto* heading = std::get_if<Post::Heading>(&block);
                   heading != nullptr && title.empty()) {
            title = heading->text.plain();
        }
    }
    return "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>" +
           escapedForXml(title) + "</title>\n<style>" + std::string(pageStyle) +
           "</style>\n</head>\n<body>\n" + htmlWriter().write(post) +
           "<svg width=\"0\" height=\"0\" aria-hidden=\"true\">\n" +
           svgDefinitions(drawings, assets) + "</svg>\n</body>\n</html>\n";
}

} // namespace thorns
