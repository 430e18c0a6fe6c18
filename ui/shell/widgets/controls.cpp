#include "shell/widgets/controls.hpp"

#include "shell/fonts.hpp"
#include "shell/qt_text.hpp"
#include "shell/widgets/own_clicks_only.hpp"

#include <QAction>
#include <QApplication>
#include <QButtonGroup>
#include <QCheckBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QStyle>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QWheelEvent>

#include <algorithm>
#include <array>

namespace thorns {
namespace {

class Field : public QLineEdit {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto& key = dynamic_cast<const QKeyEvent&>(*event);
            if ((key.matches(QKeySequence::Undo) && !isUndoAvailable()) ||
                (key.matches(QKeySequence::Redo) && !isRedoAvailable())) {
                return false;
            }
        }
        return QLineEdit::event(event);
    }
};

class TextBox : public QPlainTextEdit {
protected:
    void insertFromMimeData(const QMimeData* source) override {
        // An empty clipboard gives null, which Qt 6.4 does not check.
        if (source != nullptr) {
            QPlainTextEdit::insertFromMimeData(source);
        }
    }
};

class Button : public OwnClicksOnly<QPushButton> {
public:
    using OwnClicksOnly::OwnClicksOnly;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionButton option;
        initStyleOption(&option);
        if (const int lack = sizeHint().width() - width(); lack > 0) {
            const int whole = fontMetrics().size(Qt::TextShowMnemonic, text()).width();
            option.text = fontMetrics().elidedText(text(), Qt::ElideRight, whole - lack,
                                                   Qt::TextShowMnemonic);
        }
        QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
    }
};

/// A click selects the number, so that typing replaces it.
class NumberField : public QSpinBox {
public:
    NumberField() { lineEdit()->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonRelease) {
            selectAll();
        }
        return QSpinBox::eventFilter(watched, event);
    }
};

/// Its column decides the width, so there is no use in seeking the best one.
class WrappingLabel : public QLabel {
public:
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override {
        ensurePolished();
        const QMargins margins = contentsMargins();
        return {0, fontMetrics().height() + margins.top() + margins.bottom()};
    }
    /// Nested layouts ask for the same few widths dozens of times, and Qt shapes the text each
    /// time.
    [[nodiscard]] int heightForWidth(int width) const override {
        ensurePolished();
        if (const Measured now{text(), font(), contentsMargins()}; now != measured_) {
            measured_ = now;
            heights_.clear();
        }
        const auto [height, isNew] = heights_.try_emplace(width);
        return isNew ? height->second = QLabel::heightForWidth(width) : height->second;
    }

private:
    using Measured = std::tuple<QString, QFont, QMargins>;
    mutable Measured measured_;
    mutable std::map<int, int> heights_;
};

QLabel* filled(QLabel* made, const QString& text, Look look) {
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    setLook(made, look);
    return made;
}

void setFontFor(QWidget* widget, Look look) {
    QFont font = QApplication::font();
    const int pixels = QFontInfo(font).pixelSize();
    if (look == Look::Title || look == Look::Heading) {
        widget->setFont(displayFont(qRound(pixels * (look == Look::Title ? 1.7 : 1.35))));
    } else if (look == Look::Small) {
        font.setPixelSize(pixels - 1);
        widget->setFont(font);
    }
}

QLabel* wrapping(QLabel* made) {
    made->setWordWrap(true);
    // A wrapping label asks for more width than it needs. Its column decides instead.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    made->setSizePolicy(policy);
    return made;
}

/// The wheel scrolls the panel, and never makes a choice in passing.
class DropDown : public QComboBox {
public:
    DropDown() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

void setLook(QWidget* widget, Look look) {
    constexpr std::array names{"plain",   "title",      "heading",   "list-title", "strong",
                               "muted",   "small",      "problem",   "primary",    "link",
                               "card",    "inset",      "warning",   "hero",       "tab",
                               "caption", "map-notice", "map-button"};
    static_assert(names.size() == static_cast<std::size_t>(Look::MapButton) + 1);
    const QString name = QString::fromLatin1(names[static_cast<std::size_t>(look)]);
    if (widget->objectName() == name) {
        return;
    }
    widget->setObjectName(name);
    setFontFor(widget, look);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QString breakable(const QString& text) {
    qsizetype run = 0;
    if (std::none_of(text.begin(), text.end(),
                     [&](QChar it) { return (run = it.isSpace() ? 0 : run + 1) > 16; })) {
        return text;
    }
    // A path breaks after its separators, and within a name only if that is long too.
    static const QRegularExpression longRun(
        QStringLiteral(R"(((?:(?![\s/\\])\X){16}(?=[^\s/\\]{3})|[/\\](?=\S)))"));
    return QString(text).replace(longRun, QStringLiteral("\\1\u200B"));
}

QLabel* shortLabel(const QString& text, Look look) {
    return filled(new QLabel, text, look);
}

QLabel* label(const QString& text, Look look) {
    return wrapping(filled(new WrappingLabel, breakable(text), look));
}

QLabel* selectableLabel(const QString& text) {
    QLabel* made = label(text);
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return made;
}

QLabel* picture(const QPixmap& pixmap) {
    auto* made = new QLabel;
    made->setPixmap(pixmap);
    made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return made;
}

void setShown(QWidget* widget, bool shown) {
    if (!shown || widget->testAttribute(Qt::WA_WState_ExplicitShowHide)) {
        widget->setVisible(shown);
    }
}

void showText(QLabel* label, const QString& text) {
    label->setText(breakable(text));
    setShown(label, !text.isEmpty());
}

void setTip(QWidget* widget, const QString& text) {
    const QString lines = text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>"));
    widget->setToolTip(text.isEmpty() ? text : QStringLiteral("<p>%1</p>").arg(lines));
    widget->setAccessibleDescription(text);
}

QPushButton* button(const QString& text, std::function<void()> onClick, Look look) {
    auto* made = new Button(text);
    made->setAutoDefault(true);
    if (look == Look::Link) {
        made->setCursor(Qt::PointingHandCursor);
    }
    setLook(made, look);
    QObject::connect(made, &QPushButton::clicked, made, std::move(onClick));
    return made;
}

QPushButton* button(const QString& text, QAction* action, Look look) {
    QPushButton* made = button(
        text, [action] { action->trigger(); }, look);
    const auto follow = [made, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        made->setEnabled(action->isEnabled());
        made->setToolTip(QStringLiteral("<nobr>%1 &nbsp;<small>%2</small></nobr>")
                             .arg(action->toolTip().toHtmlEscaped(), keys));
        made->setAccessibleDescription((action->toolTip() + u' ' + keys).trimmed());
    };
    follow();
    QObject::connect(action, &QAction::changed, made, follow);
    return made;
}

QPushButton* shrinkable(QPushButton* button) {
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(u'0') * 8);
    return button;
}

QLineEdit* field(const QString& accessibleName) {
    auto* made = new Field;
    // A file that is dropped here is for the window.
    made->setAcceptDrops(false);
    made->setAccessibleName(accessibleName);
    return made;
}

QPlainTextEdit* textBox(const QString& accessibleName, const QString& text) {
    auto* made = new TextBox;
    made->setAccessibleName(accessibleName);
    made->setTabChangesFocus(true);
    made->setPlainText(text);
    return made;
}

QSpinBox* numberField(const QString& accessibleName, int least, int most, int value) {
    auto* made = new NumberField;
    made->setAccessibleName(accessibleName);
    made->setRange(least, most);
    made->setValue(value);
    return made;
}

QCheckBox* checkBox(const QString& text, bool checked) {
    auto* made = new QCheckBox(withoutMnemonic(text));
    made->setChecked(checked);
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return made;
}

QComboBox* dropDown(const QString& accessibleName, const QStringList& entries) {
    auto* made = new DropDown;
    made->setAccessibleName(accessibleName);
    made->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    made->setMinimumContentsLength(12);
    made->setMaxVisibleItems(24);
    made->addItems(entries);
    return made;
}

QHBoxLayout* tabRow(const QStringList& names, const std::function<void(int)>& chosen) {
    QHBoxLayout* tabs = row({});
    tabs->setSpacing(3);
    auto* group = new QButtonGroup(tabs);
    for (const QString& name : names) {
        QPushButton* tab = button(
            name, [chosen, place = tabs->count()] { chosen(place); }, Look::Tab);
        tab->setCheckable(true);
        tab->setChecked(tabs->count() == 0);
        // Wide enough for the bold letters of the chosen tab.
        tab->setMinimumWidth(tab->fontMetrics().horizontalAdvance(name) * 6 / 5 + 8);
        group->addButton(tab);
        tabs->addWidget(tab);
    }
    return tabs;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets) {
    auto* box = new QHBoxLayout;
    box->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            box->addStretch(1);
        } else {
            const bool fills = widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
            box->addWidget(widget, fills ? 1 : 0);
        }
    }
    return box;
}

void focusFirstControl(const QWidget* panel) {
    for (QWidget* control : panel->findChildren<QWidget*>()) {
        if (control->property("firstControl").toBool() && control->isVisibleTo(panel)) {
            control->setFocus(Qt::OtherFocusReason);
        }
    }
}

void comeLastInTabOrder(QWidget* control) {
    QWidget* last = control->window()->previousInFocusChain();
    while (last->focusPolicy() == Qt::NoFocus || last->focusProxy() != nullptr) {
        last = last->previousInFocusChain();
    }
    QWidget::setTabOrder(last, control);
}

QHBoxLayout* pictureRow(const QPixmap& pixmap, QWidget* text) {
    auto* box = new QHBoxLayout;
    box->setSpacing(8);
    box->addWidget(picture(pixmap));
    box->addWidget(text, 1);
    return box;
}

Column::Column(Look look) : box_(new QVBoxLayout(this)) {
    setLook(this, look);
    box_->setSpacing(look == Look::Plain ? 8 : 6);
    box_->setContentsMargins(look == Look::Plain ? QMargins() : QMargins(12, 9, 12, 10));
}

void Slot::fill(QWidget* content) {
    if (content_ != nullptr) {
        // The old content may be in the middle of the click that replaces it.
        content_->hide();
        box().removeWidget(content_);
        content_->deleteLater();
    }
    content_ = add(content);
    content_->show();
}

} // namespace thorns
