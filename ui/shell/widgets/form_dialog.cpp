#include "shell/widgets/form_dialog.hpp"

#include "core/refusal.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/leaving.hpp"

#include <QEvent>
#include <QScreen>
#include <QScrollArea>
#include <QTimer>

#include <algorithm>

namespace thorns {
namespace {

constexpr const char* holdsWork = "holdsWork";

/// What the screen leaves inside a frame. A window may also reach over several screens.
QSize roomFor(const QWidget& dialog) {
    constexpr QSize frame(8, 36);
    return (dialog.screen()->availableSize() - frame)
        .expandedTo(dialog.parentWidget()->window()->size());
}

} // namespace

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& applyText, int width)
    : QDialog(parent), leaving_(new Banner), body_(new Column), problem_(label({}, Look::Problem)),
      applyButton_(button(
          applyText, [this] { accept(); }, Look::Primary)),
      buttons_(row({nullptr, applyButton_, button(tr("Cancel"), [this] { reject(); })})) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(
        std::min(fontMetrics().horizontalAdvance(u'0') * width, roomFor(*this).width()));
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(16, 14, 16, 14);
    box->setSpacing(10);
    box->addWidget(leaving_);
    box->addWidget(body_, 1);
    box->addWidget(problem_);
    box->addLayout(buttons_);
    applyButton_->setDefault(true);
    problem_->hide();
}

Column* FormDialog::named(QWidget* control) {
    auto* pair = new Column;
    pair->box().setSpacing(3);
    pair->add(label(control->accessibleName(), Look::Strong));
    pair->add(control);
    return pair;
}

void FormDialog::addBesideButtons(QLayout* controls) {
    buttons_->setStretch(0, 0);
    buttons_->insertLayout(0, controls, 1);
}

void FormDialog::accept() {
    try {
        apply();
        QDialog::accept();
    } catch (const Refusal& refusal) {
        showProblem(qt(refusal.what()));
    }
}

void FormDialog::noteWorkIn(QWidget* control) {
    control->setProperty(holdsWork, true);
}

bool FormDialog::hasUnsavedWork() const {
    return std::ranges::any_of(findChildren<QWidget*>(), [](const QWidget* control) {
        return control->property(holdsWork).toBool();
    });
}

void FormDialog::reject() {
    // A cell that is being typed in counts only once it has been left.
    applyButton_->setFocus();
    if (hasUnsavedWork()) {
        askBeforeLeaving(*leaving_, saveWork, [this] { QDialog::reject(); });
        chainTabs();
    } else {
        QDialog::reject();
    }
}

void FormDialog::showProblem(const QString& text) {
    showText(problem_, text);
}

void FormDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    chainTabs();
    focusFirstControl(this);
}

void FormDialog::follow() {
    chainTabs();
    // Later, when the new controls have been measured.
    QTimer::singleShot(0, this, [this] {
        if (body_->parentWidget() == this) {
            resize(width(),
                   std::min(layout()->totalHeightForWidth(width()), roomFor(*this).height()));
        }
    });
}

void FormDialog::chainTabs() {
    // Tab goes from top to bottom, whatever the order that the controls were made in.
    const std::function<void(QLayout*, QWidget*&)> chain = [&](QLayout* box, QWidget*& last) {
        for (int index = 0; index < box->count(); ++index) {
            QWidget* widget = box->itemAt(index)->widget();
            if (widget != nullptr && widget->focusPolicy() != Qt::NoFocus) {
                setTabOrder(last != nullptr ? last : widget, widget);
                last = widget;
            } else if (widget != nullptr && widget != body_ && widget->isAncestorOf(body_)) {
                chain(body_->layout(), last);
            } else if (QLayout* inner =
                           widget != nullptr ? widget->layout() : box->itemAt(index)->layout()) {
                chain(inner, last);
            }
        }
    };
    QWidget* last = nullptr;
    chain(layout(), last);
}

void FormDialog::fitScreen() {
    const QSize room = roomFor(*this);
    const auto least = [this] {
        return std::max(layout()->minimumHeightForWidth(width()), layout()->minimumSize().height());
    };
    if (least() > room.height() && body_->parentWidget() == this) {
        auto* scroll = new QScrollArea;
        scroll->setWidgetResizable(true);
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setFocusPolicy(Qt::NoFocus);
        QWidget* focused = focusWidget();
        delete layout()->replaceWidget(body_, scroll);
        scroll->setWidget(body_);
        body_->setAutoFillBackground(false);
        scroll->show();
        chainTabs();
        if (focused != nullptr) {
            focused->setFocus();
        }
        setMinimumHeight(least());
        resize(width(), room.height());
    }
    // Qt does not grow a window for text that wraps, and would clip it.
    setMinimumHeight(least());
    if (!isMaximized()) {
        resize(size().boundedTo(room));
    }
}

bool FormDialog::event(QEvent* event) {
    const bool handled = QDialog::event(event);
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        fitScreen();
    }
    return handled;
}

} // namespace thorns
