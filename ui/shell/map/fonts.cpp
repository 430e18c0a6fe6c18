#include "shell/map/fonts.hpp"

#include "shell/qt_text.hpp"

#include <QFontDatabase>
#include <QRawFont>
#include <QTextLayout>

#include <map>

namespace thorns {
namespace {

QString resourceFor(Face face) {
    return qt(":/resources/" + fontFile(face));
}

QString bundledFamily(Face face) {
    const int id = QFontDatabase::addApplicationFont(resourceFor(face));
    return QFontDatabase::applicationFontFamilies(id).value(0, QStringLiteral("serif"));
}

QPainterPath roughly(const QPainterPath& outline, double shortestLine) {
    QPainterPath rough;
    for (const QPolygonF& contour : outline.toSubpathPolygons()) {
        rough.moveTo(contour.front());
        for (const QPointF& point : contour) {
            if (QLineF(rough.currentPosition(), point).length() >= shortestLine) {
                rough.lineTo(point);
            }
        }
        rough.closeSubpath();
    }
    return rough;
}

constexpr int tracingSize = 48;

struct Glyph {
    QPainterPath outline;
    QPainterPath rough;
};

Glyph glyphOf(const QRawFont& font, quint32 index) {
    const QPainterPath outline = font.pathForGlyph(index);
    return {outline, roughly(outline, tracingSize / 9.0)};
}

/// QPainterPath::addText shares its font with the screen, and its outlines shift by a hair with
/// whatever was drawn last. A font that is loaded for the purpose always gives the same picture.
const Glyph& ownGlyph(Face face, quint32 index) {
    static std::map<Face, std::map<quint32, Glyph>> faces;
    std::map<quint32, Glyph>& glyphs = faces[face];
    if (!glyphs.contains(index)) {
        // Loading is slow, so the usual letters come along with the first.
        const QRawFont own(resourceFor(face), tracingSize, QFont::PreferNoHinting);
        const QString usual =
            QStringLiteral("ABCDEFGHIJKLMNOPRSTWZabcdefghijklmnopqrstuvwxyz0123456789 ,.:'");
        for (const quint32 wanted : own.glyphIndexesForString(usual) + QList{index}) {
            if (!glyphs.contains(wanted)) {
                glyphs[wanted] = glyphOf(own, wanted);
            }
        }
    }
    return glyphs[index];
}

TracedText traceAnew(const QString& text, Face face) {
    const QFont font = displayFont(tracingSize, face);
    QTextLayout layout(text, font);
    QTextOption option;
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    line.setPosition({0, -line.ascent()});
    layout.endLayout();
    const QString ownFamily = QRawFont::fromFont(font).familyName();
    TracedText traced{{}, {}, {}, line.naturalTextWidth() / tracingSize};
    traced.outline.setFillRule(Qt::WindingFill);
    for (const QGlyphRun& run : layout.glyphRuns()) {
        for (qsizetype place = 0; place < run.glyphIndexes().size(); ++place) {
            const quint32 index = run.glyphIndexes().at(place);
            const Glyph glyph = run.rawFont().familyName() == ownFamily
                                    ? ownGlyph(face, index)
                                    : glyphOf(run.rawFont(), index);
            const QPointF at = run.positions().at(place);
            const QTransform unit = QTransform::fromScale(1.0 / tracingSize, 1.0 / tracingSize)
                                        .translate(at.x(), at.y());
            traced.outline.addPath(unit.map(glyph.outline));
            traced.rough.addPath(unit.map(glyph.rough));
        }
    }
    traced.bounds = traced.outline.controlPointRect();
    return traced;
}

} // namespace

const std::array<QString, 2>& loadFonts() {
    static const std::array families{bundledFamily(Face::Upright), bundledFamily(Face::Italic)};
    return families;
}

QFont displayFont(int pixels, Face face) {
    // On Windows the weight is part of the family's name, and asking for it again would double it.
    const QString& upright = loadFonts().front();
    const QFont::Weight weight = upright.endsWith(u"SemiBold") ? QFont::Normal : QFont::DemiBold;
    QFont font = face == Face::Upright ? QFont(upright, -1, weight)
                                       : QFont(loadFonts().back(), -1, QFont::Normal, true);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

const TracedText& traced(const std::string& text, Face face) {
    static std::map<std::pair<std::string, Face>, TracedText> known;
    const auto [entry, isNew] = known.try_emplace({text, face});
    if (isNew && !text.empty()) {
        entry->second = traceAnew(qt(text), face);
    }
    return entry->second;
}

} // namespace thorns
