#pragma once

#include "core/drawing/lettering.hpp"

#include <QFont>
#include <QImage>
#include <QPainterPath>
#include <QRawFont>

#include <array>
#include <map>
#include <vector>

namespace thorns {

/// Returns each face's family.
const std::array<QString, 2>& loadFonts();

/// The map's lettering, for headings.
[[nodiscard]] QFont displayFont(int pixels, Face face = Face::Upright);

/// Text as an outline of size 1, starting at the origin on its baseline.
struct TracedText {
    QPainterPath outline;
    /// In few straight lines, which are much quicker to stroke and make as good a halo.
    QPainterPath rough;
    QRectF bounds;
    double width = 0;
    /// Colour emoji, which are pictures and have no outline.
    std::vector<std::pair<QRectF, QImage>> pictures{};
};

/// Turns a drawing's words into outlines. It remembers the latest, since a map repeats them.
class TextTracer {
public:
    /// Valid until the next call.
    [[nodiscard]] const TracedText& traced(const std::string& text, Face face);

private:
    struct Glyph {
        QPainterPath outline;
        QPainterPath rough;
    };

    [[nodiscard]] TracedText traceAnew(const QString& text, Face face);

    /// QPainterPath::addText shares its font with the screen, and its outlines shift by a hair with
    /// whatever was drawn last. A font that is loaded for the purpose always gives the same
    /// picture.
    std::map<Face, QRawFont> fonts_;
    std::map<std::pair<std::string, Face>, TracedText> known_;
    /// By the font's family and style, and the glyph's number.
    std::map<std::tuple<QString, QString, quint32>, Glyph> glyphs_;
};

} // namespace thorns
