#include "core/post/post.hpp"

#include "core/drawing/drawing.hpp"
#include "core/text/direction.hpp"

namespace thorns {

Line Line::of(Span span) {
    Line line;
    line.spans_.push_back(std::move(span));
    return line;
}

Line& Line::operator+=(const Line& more) {
    spans_.insert(spans_.end(), more.spans_.begin(), more.spans_.end());
    return *this;
}

std::string Line::plain() const {
    std::string text;
    for (const Span& span : spans_) {
        text += span.text;
    }
    return text;
}

Line operator+(Line line, const Line& more) {
    line += more;
    return line;
}

std::vector<Line> Post::Table::headings() const {
    std::vector<Line> lines;
    for (const Column& column : columns) {
        lines.push_back(column.heading);
    }
    return lines;
}

Line typed(std::string text) {
    Line line(isolatedUnlessMixed(std::move(text)));
    line.spans_.front().typed = true;
    return line;
}

Line bold(Line line) {
    for (Span& span : line.spans_) {
        span.bold = true;
    }
    return line;
}

Line coloured(Line line, Colour colour) {
    for (Span& span : line.spans_) {
        span.colour = withLuminanceIn(colour, 0.11, 0.19);
    }
    return bold(std::move(line));
}

} // namespace thorns
