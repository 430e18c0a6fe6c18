#include "shell/map/legend.hpp"

#include "core/overloaded.hpp"
#include "shell/map/heraldry.hpp"
#include "shell/map/lettering.hpp"
#include "shell/qt_text.hpp"

#include <QTextLayout>

namespace thorns {
namespace {

constexpr double cardWidth = 250;
constexpr double cardPadding = 15;
constexpr double innerWidth = cardWidth - 2 * cardPadding;
constexpr double symbolWidth = 42;
constexpr double rowHeight = 30;

/// Lays out wrapped text and returns its height. Draws it too, given a painter.
double setText(QPainter* painter, QPointF corner, double width, const std::string& text,
               const QFont& font, Qt::Alignment alignment) {
    QTextLayout layout(qt(text), font);
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    const double leading = font.pixelSize() * 1.15;
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height + leading * 0.78 - line.ascent()});
        height += leading;
    }
    layout.endLayout();
    if (painter != nullptr) {
        layout.draw(painter, corner);
    }
    return height;
}

void paintSymbol(QPainter& painter, const LegendRow& row, QPointF centre) {
    painter.save();
    painter.translate(centre);
    const auto marker = [&](double scale, const std::optional<Emblem>& owner,
                            std::span<const Ring> rings) {
        painter.scale(scale, scale);
        paintMarker(painter, {}, owner, rings);
    };
    std::visit(Overloaded{
                   [&](const Emblem& emblem) { marker(0.8, emblem, {}); },
                   [&](const LegendRow::ChangedHands& change) {
                       marker(0.8, change.owner, {});
                       paintBadge(painter, change.firstOwner, polar(markerRadius(0) + 2, -30));
                   },
                   [&](const Ring& ring) {
                       marker(0.6, std::nullopt, {&ring, 1});
                   },
                   [&](LegendRow::Shield) {
                       painter.fillPath(shieldShape({-6, -7, 12, 15}), ink::road);
                   },
                   [&](LegendRow::Road) { paintRoads(painter, {QLineF(-13, 0, 13, 0)}); },
                   [&](const LegendRow::Arrow& arrow) {
                       painter.scale(0.7, 0.7);
                       paintArrow(painter, arrowShape({{-20, 0}, {-10, 0}, {1, 0}, {21, 0}}),
                                  colourOf(arrow.colour));
                   },
               },
               row.symbol);
    painter.restore();
}

/// Returns the height of the card's contents. Draws them too, given a painter.
double setContents(QPainter* painter, const MapModel& map, QPointF corner) {
    double y = corner.y();
    const auto centred = [&](const std::string& text, const QFont& font, const QColor& colour) {
        if (painter != nullptr) {
            painter->setPen(colour);
        }
        y += setText(painter, {corner.x(), y}, innerWidth, text, font, Qt::AlignHCenter);
    };
    const auto rule = [&] {
        if (painter != nullptr) {
            painter->setPen(QPen(ink::gold, 1.2));
            painter->drawLine(QLineF(corner.x(), y + 7, corner.x() + innerWidth, y + 7));
        }
        y += 14;
    };
    centred(map.title, displayFont(qt(map.title).size() > 36 ? 18 : 24), ink::road);
    y += 3;
    centred(map.moment, displayFont(21, Lettering::Italic), ink::text);
    rule();
    const QFont font = displayFont(17);
    for (const LegendRow& row : map.legend) {
        const double width = innerWidth - symbolWidth;
        const double textHeight = setText(nullptr, {}, width, row.text, font, Qt::AlignLeft);
        const double height = std::max(rowHeight, textHeight);
        if (painter != nullptr) {
            paintSymbol(*painter, row, {corner.x() + 16, y + height / 2});
            painter->setPen(ink::text);
            setText(painter, {corner.x() + symbolWidth, y + (height - textHeight) / 2}, width,
                    row.text, font, Qt::AlignLeft);
        }
        y += height;
    }
    if (!map.footnote.empty()) {
        rule();
        centred(map.footnote, displayFont(16, Lettering::Italic), ink::text);
    }
    return y - corner.y();
}

} // namespace

QRectF legendBounds(const MapModel& map) {
    QRectF bounds(0, 0, cardWidth, setContents(nullptr, map, {}) + 2 * cardPadding);
    bounds.moveBottomRight(pointOf(map.sheet.legend));
    return bounds;
}

void paintLegend(QPainter& painter, const MapModel& map) {
    const QRectF card = legendBounds(map);
    painter.fillRect(card.translated(3, 3), QColor(60, 40, 10, 45));
    painter.setBrush(ink::paper);
    painter.setPen(QPen(ink::faint, 1.6));
    painter.drawRect(card);
    painter.setPen(QPen(ink::gold, 1));
    painter.drawRect(card.adjusted(4, 4, -4, -4));
    setContents(&painter, map, card.topLeft() + QPointF(cardPadding, cardPadding));
}

} // namespace thorns
