#include "core/overloaded.hpp"
#include "core/post/formats.hpp"
#include "core/text/unicode.hpp"

#include <algorithm>
#include <deque>

// Cutting a post into parts that each fit their forum.
namespace thorns {
namespace {

/// A block, or one item or row of it.
struct Piece {
    Post::Block block;
    /// It belongs to the same list or table as the piece before.
    bool continues = false;
    const Line* heading = nullptr;
    bool isFirstUnderHeading = false;
};

std::deque<Piece> piecesOf(const Post& post) {
    std::deque<Piece> pieces;
    const Line* heading = nullptr;
    const auto add = [&](Post::Block block, bool continues) {
        const bool isFirst = heading != (pieces.empty() ? nullptr : pieces.back().heading);
        pieces.push_back({std::move(block), continues, heading, isFirst});
    };
    for (const Post::Block& block : post.blocks) {
        std::visit(
            Overloaded{[&](const Post::Heading& it) { heading = &it.text; },
                       [&](const Post::List& list) {
                           int number = list.first;
                           for (const Post::Item& item : list.items) {
                               add(Post::List{list.numbered, {item}, number}, number > list.first);
                               ++number;
                           }
                       },
                       [&](const Post::Table& table) {
                           for (const std::vector<Line>& row : table.rows) {
                               add(Post::Table{table.columns, {row}}, &row != table.rows.data());
                           }
                       },
                       [&](const auto& it) { add(it, false); }},
            block);
    }
    return pieces;
}

/// Each part repeats the heading that it stands under, and those of its table.
Post partOfFirst(const std::deque<Piece>& pieces, std::size_t count) {
    Post part;
    for (std::size_t index = 0; index < count; ++index) {
        const Piece& piece = pieces[index];
        if (piece.isFirstUnderHeading) {
            part.add(Post::Heading{*piece.heading});
        } else if (index == 0 && piece.heading != nullptr) {
            part.add(Post::Heading{*piece.heading + ", continued"});
        }
        if (index == 0 || !piece.continues || part.blocks.back().index() != piece.block.index()) {
            part.add(piece.block);
        } else if (const auto* list = std::get_if<Post::List>(&piece.block)) {
            std::get<Post::List>(part.blocks.back()).items.push_back(list->items.front());
        } else {
            std::get<Post::Table>(part.blocks.back())
                .rows.push_back(std::get<Post::Table>(piece.block).rows.front());
        }
    }
    return part;
}

/// Cuts near the middle, after a space if there is one.
std::pair<Line, Line> halvesOf(const Line& line) {
    const std::string plain = line.plain();
    std::string_view rest = plain;
    while (rest.size() > (plain.size() + 1) / 2) {
        takeCharacter(rest);
    }
    std::size_t cut = plain.size() - rest.size();
    if (const std::size_t space = plain.rfind(' ', cut); space > cut / 2 && space < cut) {
        cut = space + 1;
    }
    std::pair<Line, Line> halves;
    for (const Span& span : line.spans()) {
        const std::size_t before = std::min(cut, span.text.size());
        cut -= before;
        for (auto [half, text] : {std::pair(&halves.first, span.text.substr(0, before)),
                                  std::pair(&halves.second, span.text.substr(before))}) {
            if (!text.empty()) {
                // Half an address is no address.
                *half += Line::of(text == span.text ? span : Span{text, span.typed, span.bold});
            }
        }
    }
    return halves;
}

/// For a piece that is too long for a part of its own.
std::vector<Post::Block> smallerBlocks(const Post::Block& block) {
    const auto halved = [](const Line& text) -> std::vector<Post::Block> {
        const auto [first, second] = halvesOf(text);
        return {Post::Paragraph{first}, Post::Paragraph{second}};
    };
    if (const auto* list = std::get_if<Post::List>(&block)) {
        const Post::Item& item = list->items.front();
        std::vector<Post::Block> blocks =
            item.notes.empty() ? halved(item.text)
                               : std::vector<Post::Block>{Post::Paragraph{item.text}};
        blocks[0] =
            Post::List{list->numbered, {std::get<Post::Paragraph>(blocks[0]).text}, list->first};
        for (const Line& note : item.notes) {
            blocks.emplace_back(Post::Paragraph{note});
        }
        return blocks;
    }
    if (const auto* table = std::get_if<Post::Table>(&block)) {
        Line text;
        for (std::size_t column = 0; column < table->columns.size(); ++column) {
            text += (column == 0 ? "" : "; ") + table->columns[column].heading + ": " +
                    table->rows.front()[column];
        }
        return {Post::Paragraph{text}};
    }
    const auto* title = std::get_if<Post::Title>(&block);
    return halved(title != nullptr ? title->text : std::get<Post::Paragraph>(block).text);
}

/// Under a heading that fills a part by itself, no cut would help, so cutting must end.
bool canBeBrokenUp(const Post::Block& block) {
    constexpr std::size_t shortestCut = 40;
    return std::visit(
        Overloaded{[](const Post::List& list) {
                       const Post::Item& item = list.items.front();
                       return !item.notes.empty() || item.text.plain().size() > shortestCut;
                   },
                   [](const Post::Table& /*table*/) { return true; },
                   [](const Post::Figure& /*figure*/) { return false; },
                   [](const auto& it) { return it.text.plain().size() > shortestCut; }},
        block);
}

void breakUpFirst(std::deque<Piece>& pieces) {
    const Piece whole = std::move(pieces.front());
    pieces.pop_front();
    std::vector<Post::Block> blocks = smallerBlocks(whole.block);
    for (; !blocks.empty(); blocks.pop_back()) {
        pieces.push_front({std::move(blocks.back()), false, whole.heading,
                           whole.isFirstUnderHeading && blocks.size() == 1});
    }
}

bool fitsInOne(const Post& post, const PostFormat& format) {
    return postLength(format.write(post, {}), format) <= format.limit;
}

/// Doubles and then halves, so that a part is written out a few times, and not once for each line.
std::size_t mostThatFit(const std::deque<Piece>& pieces, const PostFormat& format) {
    std::size_t fitting = 0;
    std::size_t tooMany = pieces.size() + 1;
    while (fitting + 1 < tooMany) {
        const std::size_t count = std::min(2 * fitting + 1, (fitting + tooMany) / 2);
        (fitsInOne(partOfFirst(pieces, count), format) ? fitting : tooMany) = count;
    }
    return fitting;
}

/// A paragraph in bold is the heading of what follows.
bool isLeadIn(const Piece& piece) {
    const auto* paragraph = std::get_if<Post::Paragraph>(&piece.block);
    return paragraph != nullptr && std::ranges::all_of(paragraph->text.spans(), &Span::bold);
}

} // namespace

std::vector<Post> partsOf(const Post& post, const PostFormat& format) {
    if (format.limit == 0 || fitsInOne(post, format)) {
        return {post};
    }
    std::vector<Post> parts;
    for (std::deque<Piece> pieces = piecesOf(post); !pieces.empty();) {
        std::size_t count = mostThatFit(pieces, format);
        if (count == 0 && canBeBrokenUp(pieces.front().block)) {
            breakUpFirst(pieces);
            continue;
        }
        count -= count > 1 && count < pieces.size() && isLeadIn(pieces[count - 1]) ? 1U : 0U;
        count = std::max<std::size_t>(count, 1);
        parts.push_back(partOfFirst(pieces, count));
        pieces.erase(pieces.begin(), pieces.begin() + static_cast<std::ptrdiff_t>(count));
    }
    return parts;
}

} // namespace thorns
