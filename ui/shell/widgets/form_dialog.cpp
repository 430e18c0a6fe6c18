#include "shell/widgets/form_dialog.hpp"

#include "core/refusal.hpp"
#include "shell/qt_text.hpp"

#include <QEvent>
#include <QTimer>

namespace thorns {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& applyText, int width)
    : QDialog(parent), body_(new Column), problem_(label({}, Look::Problem)),
      applyButton_(button(
          applyText, [this] { accept(); }, Look::Primary)),
      buttons_(row({nullptr, applyButton_, button(tr("Cancel"), [this] { reject(); })})) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * width);
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(16, 14, 16, 14);
    box->setSpacing(10);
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
    QTimer::singleShot(0, this,
                       [this] { resize(width(), layout()->totalHeightForWidth(width())); });
}

void FormDialog::chainTabs() {
    // Tab goes from top to bottom, whatever the order that the controls were made in.
    const std::function<void(QLayout*, QWidget*&)> chain = [&](QLayout* box, QWidget*& last) {
        for (int index = 0; index < box->count(); ++index) {
            QWidget* widget = box->itemAt(index)->widget();
            if (widget != nullptr && widget->focusPolicy() != Qt::NoFocus) {
                setTabOrder(last != nullptr ? last : widget, widget);
                last = widget;
            } else if (QLayout* inner =
                           widget != nullptr ? widget->layout() : box->itemAt(index)->layout()) {
                chain(inner, last);
            }
        }
    };
    QWidget* last = nullptr;
    chain(layout(), last);
}

bool FormDialog::event(QEvent* event) {
    const bool handled = QDialog::event(event);
    // Qt does not grow a window for text that wraps, and would clip it.
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        setMinimumHeight(layout()->minimumHeightForWidth(width()));
    }
    return handled;
}

} // namespace thorns
