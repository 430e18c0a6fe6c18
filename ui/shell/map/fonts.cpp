#include "shell/map/fonts.hpp"

#include "shell/qt_text.hpp"

#include <QFontDatabase>
#include <QRawFont>
#include <QTextLayout>

#include <map>
#include <mutex>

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

/// QPainterPath::addText shares its font with the screen, and its outlines shift by a hair with
/// whatever was drawn last. A copy of our own always gives the same picture.
QRawFont ownFont(Face face, int pixels) {
    return {resourceFor(face), static_cast<qreal>(pixels), QFont::PreferNoHinting};
}

TracedText traceAnew(const QString& text, Face face) {
    constexpr int pixels = 48;
    QTextLayout layout(text, displayFont(pixels, face));
    QTextOption option;
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    line.setPosition({0, -line.ascent()});
    layout.endLayout();
    const QRawFont own = ownFont(face, pixels);
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const QRawFont font = run.rawFont().familyName() == own.familyName() ? own : run.rawFont();
        for (qsizetype index = 0; index < run.glyphIndexes().size(); ++index) {
            outline.addPath(font.pathForGlyph(run.glyphIndexes().at(index))
                                .translated(run.positions().at(index)));
        }
    }
    const QTransform unit = QTransform::fromScale(1.0 / pixels, 1.0 / pixels);
    return {unit.map(outline), unit.map(roughly(outline, pixels / 11.0)),
            unit.mapRect(outline.controlPointRect()), line.naturalTextWidth() / pixels};
}

} // namespace

QFont displayFont(int pixels, Face face) {
    static const QString upright = bundledFamily(Face::Upright);
    static const QString italic = bundledFamily(Face::Italic);
    QFont font = face == Face::Upright ? QFont(upright, -1, QFont::DemiBold)
                                       : QFont(italic, -1, QFont::Normal, true);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

const TracedText& traced(const std::string& text, Face face) {
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    static std::map<std::pair<std::string, Face>, TracedText> known;
    const auto [entry, isNew] = known.try_emplace({text, face});
    if (isNew && !text.empty()) {
        entry->second = traceAnew(qt(text), face);
    }
    return entry->second;
}

} // namespace thorns
