#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <functional>
#include <initializer_list>

class QCheckBox;
class QPlainTextEdit;
class QSpinBox;

// The few kinds of control that every panel is made of. resources/style.qss gives them their looks.
namespace thorns {

enum class Look : std::uint8_t {
    Plain,
    Title,
    Heading,
    ListTitle,
    Strong,
    Muted,
    Small,
    Problem,
    Primary,
    Link,
    Card,
    Inset,
    Warning,
    Hero,
    Tab,
    MapCaption,
    MapNotice,
    MapButton,
};
void setLook(QWidget* widget, Look look);

/// Lets a very long word wrap, so that no name can push a panel out of the window.
[[nodiscard]] QString breakable(const QString& text);

/// Wraps, and never reads its text as markup.
[[nodiscard]] QLabel* label(const QString& text, Look look = Look::Plain);
/// The same, for text that somebody may want to copy.
[[nodiscard]] QLabel* selectableLabel(const QString& text);
/// For a few words of our own that must stay on one line.
[[nodiscard]] QLabel* shortLabel(const QString& text, Look look = Look::Plain);
[[nodiscard]] QLabel* picture(const QPixmap& pixmap);
/// Unlike setVisible, it does not style and lay out a panel that is still being built.
void setShown(QWidget* widget, bool shown);
/// Shows the label only while it has something to say.
void showText(QLabel* label, const QString& text);

/// A tooltip that wraps and is never read as markup. A screen reader gets the same plain words.
void setTip(QWidget* widget, const QString& text);

/// Enter presses it when it has the focus.
[[nodiscard]] QPushButton* button(const QString& text, std::function<void()> onClick,
                                  Look look = Look::Plain);
/// Follows an action's tooltip and whether it is enabled.
[[nodiscard]] QPushButton* button(const QString& text, QAction* action, Look look = Look::Plain);

/// For a button with a name on it, which is cut short rather than widening its panel.
QPushButton* shrinkable(QPushButton* button);

/// While it has no typing of its own to undo, Ctrl+Z and Ctrl+Y go on to the window.
[[nodiscard]] QLineEdit* field(const QString& accessibleName);

/// For several lines. Tab goes on to the next control.
[[nodiscard]] QPlainTextEdit* textBox(const QString& accessibleName, const QString& text = {});

[[nodiscard]] QSpinBox* numberField(const QString& accessibleName, int least, int most, int value);
/// A long text is cut short, rather than pushing the panel out of the window.
[[nodiscard]] QCheckBox* checkBox(const QString& text, bool checked);

/// A drop-down list that long entries cannot make too wide.
[[nodiscard]] QComboBox* dropDown(const QString& accessibleName, const QStringList& entries = {});

/// A row of tabs, of which the first is chosen.
[[nodiscard]] QHBoxLayout* tabRow(const QStringList& names, const std::function<void(int)>& chosen);

/// Marks where the keyboard starts on a panel. Unlike a focus proxy, it leaves Tab's order alone.
template <class Widget>
Widget* firstControl(Widget* control) {
    control->setProperty("firstControl", true);
    return control;
}
void focusFirstControl(const QWidget* panel);
/// For a control that stands below a panel that was built later.
void comeLastInTabOrder(QWidget* control);

/// Widgets side by side. A null one stands for empty space that stretches.
[[nodiscard]] QHBoxLayout* row(std::initializer_list<QWidget*> widgets);
/// A picture with text beside it.
[[nodiscard]] QHBoxLayout* pictureRow(const QPixmap& pixmap, QWidget* text);

/// Widgets from top to bottom, with or without a card behind them.
class Column : public QFrame {
public:
    explicit Column(Look look = Look::Plain);

    template <class Widget>
    Widget* add(Widget* widget, int stretch = 0) {
        if constexpr (std::is_base_of_v<QLayout, Widget>) {
            box_->addLayout(widget, stretch);
        } else {
            box_->addWidget(widget, stretch);
        }
        return widget;
    }
    [[nodiscard]] QVBoxLayout& box() const { return *box_; }

private:
    QVBoxLayout* box_;
};

/// Holds one widget at a time, for panels that are built anew from each state.
class Slot : public Column {
public:
    void fill(QWidget* content);
    [[nodiscard]] QWidget* content() const { return content_; }

private:
    QWidget* content_ = nullptr;
};

} // namespace thorns
