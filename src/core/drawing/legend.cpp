#include "core/drawing/legend.hpp"

#include "core/drawing/heraldry.hpp"
#include "core/text/unicode.hpp"

#include <algorithm>

namespace thorns {
namespace {

using Anchor = Mark::Words::Anchor;

constexpr double cardWidth = 250;
constexpr double cardPadding = 15;
constexpr double innerWidth = cardWidth - 2 * cardPadding;
constexpr double legendColumnWidth = 140;
constexpr double leading = 1.15;

/// Wrapped text under the canvas's origin. Returns its height.
double drawParagraph(const Canvas& canvas, const std::string& text, Font font, double width,
                     Anchor anchor, Colour colour = ink::text) {
    double height = 0;
    for (std::string& line : wrapped(text, font, width)) {
        const MapPoint start{anchor == Anchor::Middle ? width / 2 : 0, height + font.size * 0.9};
        canvas.words({std::move(line), start, font, anchor}, colour);
        height += font.size * leading;
    }
    return height;
}

double widthWithin(const MapModel& map) {
    return map.legendColumns > 1 ? map.legendColumns * legendColumnWidth : innerWidth;
}

double drawBandContents(const Canvas& canvas, const MapModel& map) {
    const double width = widthWithin(map);
    const Font italic{21, Face::Italic};
    canvas.words({map.moment, {width, 17}, italic, Anchor::End}, ink::text);
    double y = drawParagraph(canvas.at({0, -4}), map.title, {23},
                             width - textWidth(map.moment, italic) - 20, Anchor::Start, ink::road);
    canvas.lines({{{0, y}, {width, y}}}, {ink::gold, 1.2});
    constexpr double rowHeight = 29;
    int place = 0;
    for (const LegendRow& row : map.legend) {
        const int column = place++ % map.legendColumns;
        y += column == 0 ? rowHeight : 0;
        const Canvas cell = canvas.at({column * legendColumnWidth, y - 9});
        cell.at({14, 0}).copy(*row.symbol);
        cell.words({row.text, {34, 6}, {17}}, ink::text);
    }
    return y + (map.footnote.empty()
                    ? 0
                    : 5 + drawParagraph(canvas.at({0, y + 9}), map.footnote, {17, Face::Italic},
                                        width, Anchor::Middle));
}

/// Returns the height of what it drew.
double drawLegendContents(const Canvas& canvas, const MapModel& map) {
    if (map.legendColumns > 1) {
        return drawBandContents(canvas, map);
    }
    double y = 0;
    const auto centred = [&](const std::string& text, Font font, Colour colour) {
        y += drawParagraph(canvas.at({0, y}), text, font, innerWidth, Anchor::Middle, colour);
    };
    const auto rule = [&] {
        canvas.lines({{{0, y + 7}, {innerWidth, y + 7}}}, {ink::gold, 1.2});
        y += 14;
    };
    centred(map.title, {displayWidth(map.title) > 36 ? 18.0 : 24.0}, ink::road);
    y += 3;
    centred(map.moment, {21, Face::Italic}, ink::text);
    rule();
    for (const LegendRow& row : map.legend) {
        constexpr double indent = 42;
        canvas.at({16, y + 15}).copy(*row.symbol);
        y += 10 + drawParagraph(canvas.at({indent, y + 5}), row.text, {17}, innerWidth - indent,
                                Anchor::Start);
    }
    if (!map.footnote.empty()) {
        rule();
        centred(map.footnote, {16, Face::Italic}, ink::text);
    }
    return y;
}

double drawStandingsContents(const Canvas& canvas, const MapModel& map, double wholeWidth) {
    const std::size_t columns = map.standings.size() > 4 && wholeWidth > 1000 ? 3 : 2;
    constexpr double indent = 84;
    const double width = wholeWidth / static_cast<double>(columns);
    double top = 14;
    double bottom = top;
    for (std::size_t index = 0; index < map.standings.size(); ++index) {
        const MapStanding& standing = map.standings[index];
        top = index % columns == 0 ? bottom : top;
        const Canvas cell = canvas.at({width * static_cast<double>(index % columns), top});
        drawMarker(cell.at({45, 32}, 1.6), standing.emblem);
        const double room = width - indent - 12;
        double y = drawParagraph(cell.at({indent, 0}), standing.name, {23}, room, Anchor::Start,
                                 ink::road);
        for (const std::string& line : standing.figures) {
            y += drawParagraph(cell.at({indent, y}), line, {18}, room, Anchor::Start);
        }
        bottom = std::max(bottom, top + y + 14);
    }
    return bottom;
}

} // namespace

LegendRow legendRow(Emblem emblem, std::string text) {
    return {drawn([emblem](const Canvas& canvas) { drawMarker(canvas.at({}, 0.8), emblem); }),
            std::move(text)};
}

MapPoint legendSize(const MapModel& map) {
    Drawing scrap;
    return {widthWithin(map) + 2 * cardPadding,
            drawLegendContents(Canvas(scrap), map) + 2 * cardPadding};
}

void drawLegend(const Canvas& canvas, const MapModel& map, MapRect bounds) {
    const Canvas card = canvas.at(bounds.corner);
    card.shape({contourOf({{3, 3}, bounds.size})}, {ink::text, 0.18});
    card.shape({contourOf({{}, bounds.size})}, ink::paper, Pen{ink::faint, 1.6});
    card.shape({contourOf({{4, 4}, bounds.size - MapPoint{8, 8}})}, ink::paper, Pen{ink::gold, 1});
    drawLegendContents(card.at({cardPadding, cardPadding}), map);
}

double drawStandings(const Canvas& canvas, const MapModel& map, MapRect frame) {
    Drawing scrap;
    const double height = drawStandingsContents(Canvas(scrap), map, frame.size.x);
    const Canvas strip = canvas.at({frame.corner.x, frame.corner.y + frame.size.y});
    strip.shape({contourOf({{-2, 0}, {frame.size.x + 4, height + 2}})}, ink::paper,
                Pen{ink::faint, 1.6});
    return drawStandingsContents(strip, map, frame.size.x);
}

} // namespace thorns
