#pragma once

#include "core/drawing/map_model.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A report without markup. Only the writers in this folder know how a forum spells it.
namespace thorns {

struct Span {
    /// A Link and a Picture have a web address as their text.
    enum class Kind : std::uint8_t { Words, Link, Picture };
    std::string text;
    /// Somebody typed this, so a writer must keep it from becoming markup.
    bool typed = false;
    bool bold = false;
    Kind kind = Kind::Words;
    /// The time that the text names, for a forum that can show it in each reader's own zone.
    std::optional<std::chrono::sys_seconds> instant{};
    std::optional<Colour> colour{};
};

/// Text on one line, put together with +.
class Line {
public:
    Line() = default;
    // Implicit, so that our own words need no wrapping.
    Line(std::string ownWords) : spans_{{std::move(ownWords)}} {}
    Line(const char* ownWords) : Line(std::string(ownWords)) {}
    [[nodiscard]] static Line of(Span span);

    Line& operator+=(const Line& more);
    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
    [[nodiscard]] bool empty() const { return plain().empty(); }
    [[nodiscard]] std::string plain() const;

    friend Line typed(std::string text);
    friend Line bold(Line line);
    friend Line coloured(Line line, Colour colour);

private:
    std::vector<Span> spans_;
};

[[nodiscard]] Line operator+(Line line, const Line& more);
/// Marks a title, a name or anything else that came from a keyboard or a scenario file.
[[nodiscard]] Line typed(std::string text);
[[nodiscard]] Line bold(Line line);
/// Bold, and in a shade of a side's colour that can be read on light and dark pages.
[[nodiscard]] Line coloured(Line line, Colour colour);

struct Post {
    struct Title {
        Line text;
    };
    struct Heading {
        Line text;
    };
    struct Paragraph {
        Line text;
    };
    struct Item {
        // Implicit, since most items are a line and no more.
        Item(Line line, std::vector<Line> under = {})
            : text(std::move(line)), notes(std::move(under)) {}
        Line text;
        /// Lines of their own, under the item.
        std::vector<Line> notes;
    };
    struct List {
        bool numbered = false;
        std::vector<Item> items;
        int first = 1;
    };
    struct Table {
        struct Column {
            Line heading;
            bool numeric = false;
        };
        std::vector<Column> columns;
        std::vector<std::vector<Line>> rows;

        [[nodiscard]] std::vector<Line> headings() const;
    };
    struct Figure {
        std::shared_ptr<const Drawing> drawing;
        std::string caption;
    };
    using Block = std::variant<Title, Heading, Paragraph, List, Table, Figure>;

    void add(Block block) { blocks.push_back(std::move(block)); }

    std::vector<Block> blocks;
};

} // namespace thorns
