#pragma once

#include "shell/widgets/controls.hpp"

#include <QCoreApplication>
#include <QDialog>

namespace thorns {

/// Some fields, and a button that applies them. A refusal is shown, and what was typed stays.
/// It deletes itself when closed.
class FormDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FormDialog)

public:
    /// The width is in digits of the font.
    FormDialog(QWidget* parent, const QString& title, const QString& applyText, int width = 62);

    [[nodiscard]] Column& body() const { return *body_; }
    [[nodiscard]] QPushButton& applyButton() const { return *applyButton_; }
    /// A control under its name, which is its accessible name.
    template <class Control>
    Control* addNamed(Control* control) {
        body_->add(named(control));
        return control;
    }
    [[nodiscard]] static Column* named(QWidget* control);

    void accept() override;

    /// Throws Refusal.
    std::function<void()> apply;

protected:
    /// Above the buttons. An empty text hides it.
    void showProblem(const QString& text);
    void addBesideButtons(QLayout* controls);
    /// After the controls have changed: makes room for them, and puts them in Tab's order.
    virtual void follow();

    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;

private:
    void chainTabs();
    Column* body_;
    QLabel* problem_;
    QPushButton* applyButton_;
    QHBoxLayout* buttons_;
};

} // namespace thorns
