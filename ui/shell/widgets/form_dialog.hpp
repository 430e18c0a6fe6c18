#pragma once

#include "shell/widgets/controls.hpp"

#include <QCoreApplication>
#include <QDialog>

namespace thorns {

class Banner;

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

    /// For a control in which somebody may type at length. Its form then asks before it is
    /// cancelled.
    static void noteWorkIn(QWidget* control);

    void accept() override;
    void reject() override;

    /// Throws Refusal.
    std::function<void()> apply;

protected:
    [[nodiscard]] virtual bool hasUnsavedWork() const;
    /// For work that can be saved without being applied. Returns whether it was.
    std::function<bool()> saveWork;

    /// Above the buttons. An empty text hides it.
    void showProblem(const QString& text);
    void addBesideButtons(QLayout* controls);
    /// After the controls have changed: makes room for them, and puts them in Tab's order.
    virtual void follow();

    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;

private:
    void chainTabs();
    /// On a small screen, the body scrolls and the buttons stay in sight.
    void fitScreen();

    Banner* leaving_;
    Column* body_;
    QLabel* problem_;
    QPushButton* applyButton_;
    QHBoxLayout* buttons_;
};

} // namespace thorns
