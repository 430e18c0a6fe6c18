#include "core/drawing/legend.hpp"

#include "core/drawing/borders.hpp"
#include "core/drawing/heraldry.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace thorns {
namespace {

using Anchor = Mark::Words::Anchor;

constexpr double cardWidth = 250;
constexpr double cardPadding = 15;
constexpr double innerWidth = cardWidth - 2 * cardPadding;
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

void drawSymbol(const Canvas& canvas, const LegendRow& row) {
    std::visit(
        Overloaded{
            [&](const Emblem& emblem) { drawMarker(canvas.at({}, 0.8), emblem); },
            [&](const LegendRow::ChangedHands& change) {
                const Canvas small = canvas.at({}, 0.8);
                drawMarker(small, change.owner);
                drawBadge(small.at(polar(markerRadius(0) + 2, -30)), change.firstOwner);
            },
            [&](const Ring& ring) {
                drawMarker(canvas.at({}, 0.6), std::nullopt, {&ring, 1});
            },
            [&](LegendRow::Shield) {
                canvas.shape({shieldShape({{-6, -7}, {12, 15}})}, ink::road);
            },
            [&](LegendRow::Swords) { drawSwords(canvas.at({}, 0.7)); },
            [&](LegendRow::Road road) {
                drawLines(canvas, {{{-12, 0}, {12, 0}}}, road.line);
            },
            [&](const LegendRow::Arrow& arrow) {
                drawArrow(canvas.at({}, 0.7), {{-20, 0}, {-10, 0}, {1, 0}, {21, 0}}, arrow.colour);
            },
        },
        row.symbol);
}

/// Returns the height of what it drew.
double drawLegendContents(const Canvas& canvas, const MapModel& map) {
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
        drawSymbol(canvas.at({16, y + 15}), row);
        y += 10 + drawParagraph(canvas.at({indent, y + 5}), row.text, {17}, innerWidth - indent,
                                Anchor::Start);
    }
    if (!map.footnote.empty()) {
        rule();
        centred(map.footnote, {16, Face::Italic}, ink::text);
    }
    return y;
}

double drawStandingsContents(const Canvas& canvas, const MapModel& map) {
    constexpr std::size_t columns = 2;
    constexpr double indent = 84;
    const double width = map.sheet.frame.size.x / columns;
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

MapRect legendBounds(const MapModel& map) {
    Drawing scrap;
    const MapPoint size{cardWidth, drawLegendContents(Canvas(scrap), map) + 2 * cardPadding};
    return {map.sheet.legend - size, size};
}

void drawLegend(const Canvas& canvas, const MapModel& map) {
    const MapRect bounds = legendBounds(map);
    const Canvas card = canvas.at(bounds.corner);
    card.shape({contourOf({{3, 3}, bounds.size})}, {ink::text, 0.18});
    card.shape({contourOf({{}, bounds.size})}, ink::paper, Pen{ink::faint, 1.6});
    card.shape({contourOf({{4, 4}, bounds.size - MapPoint{8, 8}})}, ink::paper, Pen{ink::gold, 1});
    drawLegendContents(card.at({cardPadding, cardPadding}), map);
}

double drawStandings(const Canvas& canvas, const MapModel& map) {
    const MapRect frame = map.sheet.frame;
    Drawing scrap;
    const double height = drawStandingsContents(Canvas(scrap), map);
    const Canvas strip = canvas.at({frame.corner.x, frame.corner.y + frame.size.y});
    strip.shape({contourOf({{-2, 0}, {frame.size.x + 4, height + 2}})}, ink::paper,
                Pen{ink::faint, 1.6});
    return drawStandingsContents(strip, map);
}

} // namespace thorns
