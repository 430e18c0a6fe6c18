#include "shell/theme.hpp"

#include "shell/fonts.hpp"

#include <QApplication>
#include <QFile>
#include <QSettings>
#include <QStyleHints>
#include <QToolTip>

#include <array>

namespace thorns {
namespace {

/// A colour that resources/style.qss calls by name, and the palette's roles for it.
struct Shade {
    const char* name;
    QRgb light;
    QRgb dark;
    std::vector<QPalette::ColorRole> roles;
};

const std::vector<Shade>& shades() {
    static const std::vector<Shade> all{
        {"@window", 0xF0ECE2, 0x191C23, {QPalette::Window}},
        {"@card", 0xFFFDF8, 0x242832, {QPalette::Base, QPalette::Button, QPalette::ToolTipBase}},
        {"@inset", 0xF5F0E3, 0x2E3340, {QPalette::AlternateBase}},
        {"@border", 0xD9D2C0, 0x3A4050, {QPalette::Mid}},
        {"@edge", 0xA39B87, 0x687086, {QPalette::Dark}},
        {"@text",
         0x221E18,
         0xECE8DF,
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}},
        {"@muted", 0x5C564A, 0xB4B8C3, {QPalette::PlaceholderText}},
        {"@accent",
         0x1F3A7D,
         0x9DBBFF,
         {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited}},
        {"@hover", 0x2E50A3, 0xBED2FF, {}},
        {"@on-accent", 0xFFFFFF, 0x101828, {QPalette::HighlightedText}},
        {"@problem", 0xA31B1B, 0xFFA59B, {QPalette::BrightText}},
        {"@warning", 0xFCEBC4, 0x4A3A17, {}},
        {"@disabled", 0x968F7F, 0x777E8F, {}},
    };
    return all;
}

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#elif defined(Q_OS_WIN)
    const QSettings looks(
        QStringLiteral(
            R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)"),
        QSettings::NativeFormat);
    if (looks.value(QStringLiteral("AppsUseLightTheme"), 1).toInt() == 0) {
        return true;
    }
#endif
    // Read once, before our own palette replaces the system's.
    static const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
}

/// It must follow the first style sheet, which gives lists and menus the system's own fonts again.
void useOneReadableFont() {
    QFont font = QApplication::font();
    constexpr int smallestText = 13;
    if (QFontInfo(font).pixelSize() < smallestText) {
        font.setPixelSize(smallestText);
    }
    QApplication::setFont(font);
}

} // namespace

void applyTheme(Theme theme) {
    const bool systemDark = systemIsDark();
    const bool dark = theme == Theme::System ? systemDark : theme == Theme::Dark;
    const bool isFirstTheme = qApp->styleSheet().isEmpty();
    if (isFirstTheme) {
        loadFonts();
        QApplication::setStyle(QStringLiteral("Fusion"));
    }
    QFile file(QStringLiteral(":/resources/style.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const auto colourFor = [dark](const Shade& shade) {
        return QColor(dark ? shade.dark : shade.light);
    };
    QPalette palette(colourFor(shades().front()));
    for (const Shade& shade : shades()) {
        sheet.replace(QLatin1String(shade.name), colourFor(shade).name());
        for (const QPalette::ColorRole role : shade.roles) {
            palette.setColor(role, colourFor(shade));
        }
    }
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, colourFor(shades().back()));
    }
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    qApp->setStyleSheet(sheet);
    if (isFirstTheme) {
        useOneReadableFont();
    }
}

} // namespace thorns
