#include "shell/fonts.hpp"

#include "shell/qt_text.hpp"

#include <QFontDatabase>
#include <QPainter>
#include <QTextLayout>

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

/// Colour emoji are bitmaps. Asking for their outlines would leave Qt unable to draw them at all.
bool isOfBitmaps(const QRawFont& font) {
    return font.fontTable("glyf").isEmpty() && font.fontTable("CFF ").isEmpty() &&
           font.fontTable("CFF2").isEmpty();
}

/// The rectangle is for a size of 1.
std::pair<QRectF, QImage> pictureOf(const QGlyphRun& run) {
    constexpr double overhang = tracingSize / 6.0;
    const QRectF bounds = run.boundingRect().adjusted(0, -overhang, overhang, overhang);
    QImage image(bounds.size().toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter(&image).drawGlyphRun(-bounds.topLeft(), run);
    return {{bounds.topLeft() / tracingSize, bounds.size() / tracingSize}, image};
}

} // namespace

TracedText TextTracer::traceAnew(const QString& text, Face face) {
    const QRawFont& own =
        fonts_.try_emplace(face, resourceFor(face), tracingSize, QFont::PreferNoHinting)
            .first->second;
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
        const bool isOwn = run.rawFont().familyName() == ownFamily;
        const QRawFont source = isOwn ? own : run.rawFont();
        if (!isOwn && isOfBitmaps(source)) {
            traced.bounds |= traced.pictures.emplace_back(pictureOf(run)).first;
            continue;
        }
        for (qsizetype place = 0; place < run.glyphIndexes().size(); ++place) {
            const quint32 index = run.glyphIndexes().at(place);
            const auto [known, isNew] =
                glyphs_.try_emplace({source.familyName(), source.styleName(), index});
            Glyph& glyph = known->second;
            if (isNew) {
                glyph.outline = source.pathForGlyph(index);
                glyph.rough = roughly(glyph.outline, tracingSize / 9.0);
            }
            const QPointF at = run.positions().at(place);
            const QTransform unit = QTransform::fromScale(1.0 / tracingSize, 1.0 / tracingSize)
                                        .translate(at.x(), at.y());
            traced.outline.addPath(unit.map(glyph.outline));
            traced.rough.addPath(unit.map(glyph.rough));
        }
    }
    traced.bounds |= traced.outline.controlPointRect();
    return traced;
}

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

const TracedText& TextTracer::traced(const std::string& text, Face face) {
    // Above the labels of the largest map.
    if (constexpr std::size_t mostKept = 4000; known_.size() >= mostKept) {
        known_.clear();
        glyphs_.clear();
    }
    const auto [entry, isNew] = known_.try_emplace({text, face});
    if (isNew && !text.empty()) {
        entry->second = traceAnew(qt(text), face);
    }
    return entry->second;
}

} // namespace thorns
