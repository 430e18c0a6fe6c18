#include "shell/widgets/snug_scroll_area.hpp"

#include <QApplication>
#include <QEvent>
#include <QTimer>

namespace thorns {

SnugScrollArea::SnugScrollArea(QWidget* contents) {
    setWidget(contents);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    contents->setAutoFillBackground(false);
    connect(qApp, &QApplication::focusChanged, this, [this] {
        // Later, when a panel that has just been built has its layout.
        QTimer::singleShot(0, this, [this] {
            if (QWidget* focused = QApplication::focusWidget(); widget()->isAncestorOf(focused)) {
                ensureWidgetVisible(focused, 0, 12);
            }
        });
    });
}

QSize SnugScrollArea::sizeHint() const {
    const QSize hint = widget()->sizeHint();
    return {hint.width(),
            widget()->hasHeightForWidth() ? widget()->heightForWidth(width()) : hint.height()};
}

void SnugScrollArea::refit() {
    // Left to itself, a scroll bar would narrow the contents until they needed it.
    const auto policy =
        sizeHint().height() > height() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff;
    if (policy != verticalScrollBarPolicy()) {
        setVerticalScrollBarPolicy(policy);
    }
    updateGeometry();
}

bool SnugScrollArea::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        refit();
    }
    return QScrollArea::event(event);
}

bool SnugScrollArea::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && event->type() == QEvent::LayoutRequest) {
        refit();
    }
    return QScrollArea::eventFilter(watched, event);
}

void scrollIntoView(const QWidget& widget, QRect part) {
    for (QWidget* around = widget.parentWidget(); around != nullptr;
         around = around->parentWidget()) {
        if (auto* panel = qobject_cast<QScrollArea*>(around)) {
            panel->ensureVisible(0, widget.mapTo(panel->widget(), part.center()).y(), 0,
                                 part.height() / 2);
        }
    }
}

} // namespace thorns
