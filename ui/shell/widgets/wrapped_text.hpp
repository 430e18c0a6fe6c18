#pragma once

#include <QFont>
#include <QString>

namespace thorns {

/// Remembered, since layouts ask again and again, and each step's panels have much the same words.
[[nodiscard]] int wrappedHeight(const QString& text, const QFont& font, int width);

} // namespace thorns
