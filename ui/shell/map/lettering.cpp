#include "shell/map/lettering.hpp"

#include <QFontDatabase>
#include <QHash>
#include <QRawFont>
#include <QTextLayout>

namespace thorns {
namespace {

constexpr auto uprightFile = ":/resources/fonts/Vollkorn-SemiBold.ttf";
constexpr auto italicFile = ":/resources/fonts/Vollkorn-Italic.ttf";

QString bundledFamily(const char* file) {
    const int id = QFontDatabase::addApplicationFont(QString::fromLatin1(file));
    return QFontDatabase::applicationFontFamilies(id).value(0, QStringLiteral("serif"));
}

QPainterPath traced(const QString& name) {
    constexpr int pixels = 21;
    QTextLayout layout(name, displayFont(pixels));
    QTextOption option;
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(name.size()));
    line.setPosition({0, -line.ascent()});
    layout.endLayout();
    // QPainterPath::addText shares its font with the screen, and its outlines shift by a hair with
    // whatever was drawn last. A copy of our own always gives the same picture.
    const QRawFont own(QString::fromLatin1(uprightFile), pixels, QFont::PreferNoHinting);
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const QRawFont font = run.rawFont().familyName() == own.familyName() ? own : run.rawFont();
        for (qsizetype index = 0; index < run.glyphIndexes().size(); ++index) {
            outline.addPath(font.pathForGlyph(run.glyphIndexes().at(index))
                                .translated(run.positions().at(index)));
        }
    }
    return outline;
}

} // namespace

QFont displayFont(int pixels, Lettering lettering) {
    static const QString upright = bundledFamily(uprightFile);
    static const QString italic = bundledFamily(italicFile);
    QFont font = lettering == Lettering::Upright ? QFont(upright, -1, QFont::DemiBold)
                                                 : QFont(italic, -1, QFont::Normal, true);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QPainterPath nameOutline(const QString& name) {
    static QHash<QString, QPainterPath> known;
    if (!known.contains(name)) {
        known.insert(name, traced(name));
    }
    return known.value(name);
}

} // namespace thorns
