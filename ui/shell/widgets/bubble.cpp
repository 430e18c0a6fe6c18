#include "shell/widgets/bubble.hpp"

#include "shell/widgets/controls.hpp"

#include <QAccessible>
#include <QApplication>
#include <QTimer>

#include <algorithm>

namespace thorns {
namespace {

class Bubble : public QLabel {
public:
    Bubble(const QString& text, QWidget* window) : QLabel(window) {
        setTextFormat(Qt::PlainText);
        setText(breakable(text));
        setWordWrap(true);
        setLook(this, Look::MapNotice);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        ensurePolished();
        QTimer::singleShot(timeToRead(text), this, &Bubble::pop);
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        // Windows get each event once. Their widgets may still pass on the one that was refused.
        if (watched->isWindowType() && (type == QEvent::MouseButtonPress || type == QEvent::Wheel ||
                                        type == QEvent::KeyPress || type == QEvent::Resize)) {
            pop();
        }
        return false;
    }

private:
    void pop() {
        hide();
        deleteLater();
    }
};

} // namespace

std::chrono::milliseconds timeToRead(const QString& text) {
    using namespace std::chrono_literals;
    return 3s + 60ms * text.size();
}

void showBubble(const QWidget& widget, QRect part, const QString& text) {
    QWidget* window = widget.window();
    part.moveTopLeft(widget.mapTo(window, part.topLeft()));
    auto* bubble = new Bubble(text, window);
    const QFontMetrics metrics = bubble->fontMetrics();
    const int wide = std::min(metrics.horizontalAdvance(bubble->text()) + 30,
                              metrics.horizontalAdvance(u'0') * 42);
    const int high = bubble->heightForWidth(wide);
    constexpr int gap = 4;
    const bool fitsBelow = part.bottom() + high + 2 * gap < window->height();
    bubble->setGeometry(
        std::max(gap, std::min(part.center().x() - wide / 2, window->width() - wide - gap)),
        fitsBelow ? part.bottom() + gap : std::max(gap, part.top() - high - gap), wide, high);
    bubble->show();
    QAccessibleEvent alert(bubble, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace thorns
