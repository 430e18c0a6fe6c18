#pragma once

#include <QWidget>

#include <chrono>

namespace thorns {

[[nodiscard]] std::chrono::milliseconds timeToRead(const QString& text);

/// A notice just under a part of a widget, or above it where there is no room. It goes at the next
/// click or key, or once it has been read.
void showBubble(const QWidget& widget, QRect part, const QString& text);

} // namespace thorns
