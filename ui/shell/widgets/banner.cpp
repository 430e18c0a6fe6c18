#include "shell/widgets/banner.hpp"

#include <QAccessible>

namespace thorns {

QPushButton* Banner::dismissButton() {
    return button(tr("Dismiss"), [this] { hide(); });
}

void Banner::say(const QString& text, Look look, const QList<QPushButton*>& buttons) {
    auto* strip = new Column(look);
    strip->box().setContentsMargins(12, 5, 6, 5);
    QLabel* message = selectableLabel(text);
    QHBoxLayout* line = strip->add(row({message}));
    for (QPushButton* choice : buttons) {
        line->addWidget(choice);
    }
    box().setContentsMargins(10, 6, 10, 0);
    fill(strip);
    show();
    QAccessibleEvent alert(message, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace thorns
