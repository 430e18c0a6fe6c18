#include "core/post/writer.hpp"

#include "core/overloaded.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"

#include <algorithm>

namespace thorns {

std::string Writer::write(const Post& post) const {
    std::string text;
    const char* gap = "";
    for (const Post::Block& block : post.blocks) {
        const std::string next =
            std::visit(Overloaded{
                           [&](const Post::Title& it) { return title(it.text); },
                           [&](const Post::Heading& it) { return heading(it.text); },
                           [&](const Post::Paragraph& it) { return paragraph(it.text); },
                           [&](const Post::List& it) { return list(it); },
                           [&](const Post::Table& it) { return table(it); },
                           [&](const Post::Figure& it) { return figure(it); },
                       },
                       block);
        if (!next.empty()) {
            text += gap + next;
            gap = std::holds_alternative<Post::Heading>(block) ? "\n" : "\n\n";
        }
    }
    return text + "\n";
}

std::string Writer::listedLines(const Post::List& list, std::string_view noteMark) const {
    std::vector<std::string> lines;
    int number = list.first;
    for (const Post::Item& item : list.items) {
        const std::string mark = list.numbered ? std::to_string(number++) + ". " : "- ";
        lines.push_back(mark + paragraph(item.text));
        for (const Line& note : item.notes) {
            lines.push_back(std::string(mark.size(), ' ') + std::string(noteMark) +
                            paragraph(note));
        }
    }
    return joined(lines, "\n");
}

std::string brokenAfter(const std::string& text, std::string_view characters) {
    std::string broken;
    for (const char letter : text) {
        broken += letter;
        if (characters.find(letter) != std::string_view::npos) {
            broken += zeroWidthSpace;
        }
    }
    return broken;
}

std::string withoutWww(const std::string& text) {
    std::string broken;
    int run = 0;
    for (const char letter : text) {
        if (letter == '.' && run >= 3) {
            broken += zeroWidthSpace;
        }
        run = letter == 'w' || letter == 'W' ? run + 1 : 0;
        broken += letter;
    }
    return broken;
}

std::string markedUp(const Line& line, const Escape& escape, std::string_view boldOn,
                     std::string_view boldOff, Special special) {
    std::string text;
    bool inBold = false;
    for (const Span& span : line.spans()) {
        if (span.bold != inBold) {
            text += span.bold ? boldOn : boldOff;
            inBold = span.bold;
        }
        const std::optional<std::string> own = special != nullptr ? special(span) : std::nullopt;
        text += own ? *own : (span.typed ? escape(span.text) : span.text);
    }
    return inBold ? text + std::string(boldOff) : text;
}

} // namespace thorns
