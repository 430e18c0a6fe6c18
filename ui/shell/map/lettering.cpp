#include "shell/map/lettering.hpp"

#include <QFontDatabase>

namespace thorns {
namespace {

QString bundledFamily(const QString& file) {
    const int id = QFontDatabase::addApplicationFont(QStringLiteral(":/resources/fonts/") + file);
    return QFontDatabase::applicationFontFamilies(id).value(0, QStringLiteral("serif"));
}

} // namespace

QFont displayFont(int pixels, Lettering lettering) {
    static const QString upright = bundledFamily(QStringLiteral("Vollkorn-SemiBold.ttf"));
    static const QString italic = bundledFamily(QStringLiteral("Vollkorn-Italic.ttf"));
    QFont font = lettering == Lettering::Upright ? QFont(upright, -1, QFont::DemiBold)
                                                 : QFont(italic, -1, QFont::Normal, true);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace thorns
