#pragma once

#include "shell/widgets/controls.hpp"

namespace thorns {

/// A lasting message across the window, with what can be done about it. It blocks nothing.
class Banner : public Slot {
public:
    Banner() { hide(); }

    void say(const QString& text, Look look, const QList<QPushButton*>& buttons);
};

} // namespace thorns
