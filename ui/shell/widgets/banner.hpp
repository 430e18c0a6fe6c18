#pragma once

#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns {

/// A lasting message across the window, with what can be done about it. It blocks nothing.
class Banner : public Slot {
    Q_DECLARE_TR_FUNCTIONS(Banner)

public:
    Banner() { hide(); }

    void say(const QString& text, Look look, const QList<QPushButton*>& buttons);
    [[nodiscard]] QPushButton* dismissButton();
};

} // namespace thorns
