#pragma once

#include "core/post/post.hpp"

#include <QString>
#include <QTextDocument>
#include <QTextOption>

#include <string>
#include <string_view>

// Text on its way between the Qt-free libraries and the window.
namespace thorns {

[[nodiscard]] inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
[[nodiscard]] inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}
[[nodiscard]] inline QString qt(const char* text) {
    return QString::fromUtf8(text);
}
[[nodiscard]] inline QString qt(const Line& line) {
    return qt(line.plain());
}

/// What somebody typed, in the composed form that the rules compare.
[[nodiscard]] inline std::string fromKeyboard(QString text) {
    return text.replace(QChar::Nbsp, u' ').normalized(QString::NormalizationForm_C).toStdString();
}

/// Qt would turn a whole line of a post round if it began with a name in Arabic or Hebrew.
inline void keepLeftToRight(QTextDocument& document) {
    QTextOption option = document.defaultTextOption();
    option.setTextDirection(Qt::LeftToRight);
    document.setDefaultTextOption(option);
}

/// Keeps a button or a menu from reading an ampersand as a shortcut.
[[nodiscard]] inline QString withoutMnemonic(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace thorns
