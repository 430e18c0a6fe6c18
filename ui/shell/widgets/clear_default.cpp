#include "shell/widgets/clear_default.hpp"

#include <QEvent>

namespace thorns {
namespace {

QRect onScreen(const QWidget& widget) {
    return {widget.mapToGlobal(QPoint()), widget.size()};
}

class DefaultMover : public QObject {
public:
    DefaultMover(Column& card, QPushButton& primary, QRect taken)
        : QObject(&card), card_(card), primary_(primary), taken_(taken) {
        card.installEventFilter(this);
    }

protected:
    /// The card has its final place only once the panels around it have been laid out.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            card_.removeEventFilter(this);
            moveIfInTheWay();
        }
        return false;
    }

private:
    void moveIfInTheWay() const {
        const QRect place = onScreen(primary_);
        for (int index = 0; index < card_.box().count() && place.intersects(taken_); ++index) {
            const QLayoutItem* item = card_.box().itemAt(index);
            if (!item->isEmpty() &&
                item->geometry().contains(card_.mapFromGlobal(place.center()))) {
                card_.box().insertSpacing(index, taken_.bottom() + 2 - place.top());
                return;
            }
        }
    }

    Column& card_;
    QPushButton& primary_;
    QRect taken_;
};

} // namespace

void keepDefaultOffLastButton(Column& card, const QWidget& page) {
    const auto* last = qobject_cast<const QPushButton*>(page.window()->focusWidget());
    auto* primary = card.findChild<QPushButton*>(QStringLiteral("primary"));
    const auto rolls = [](const QPushButton* it) { return it->property("rolls").toBool(); };
    if (last != nullptr && primary != nullptr && !(rolls(last) && rolls(primary))) {
        new DefaultMover(card, *primary, onScreen(*last));
    }
}

} // namespace thorns
