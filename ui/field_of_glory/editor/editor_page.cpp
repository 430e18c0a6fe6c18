#include "field_of_glory/editor/editor_page.hpp"

#include "shell/map/paint.hpp"
#include "shell/qt_text.hpp"

#include <QCheckBox>
#include <QColorDialog>
#include <QFormLayout>
#include <QSpinBox>

namespace thorns::field_of_glory {

void EditorPage::addHeading(const QString& text) {
    add(label(text, Look::Heading));
    form_ = nullptr;
}

void EditorPage::addRow(QWidget* control, const QString& name) {
    if (form_ == nullptr) {
        form_ = add(new QFormLayout);
        form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        form_->setVerticalSpacing(4);
    }
    const QString shown =
        fontMetrics().elidedText(name.isEmpty() ? control->accessibleName() : name, Qt::ElideRight,
                                 fontMetrics().horizontalAdvance(u'0') * 26);
    form_->addRow(shortLabel(shown), control);
}

QLineEdit* EditorPage::textField(const QString& name, const std::string& value, std::size_t longest,
                                 const std::function<void(Draft&, const std::string&)>& write) {
    QLineEdit* line = field(name);
    line->setMaxLength(static_cast<int>(longest));
    line->setText(qt(value));
    line->setCursorPosition(0);
    connect(line, &QLineEdit::textEdited, this, [this, line, write] {
        session_.edit([&](Draft& draft) { write(draft, fromKeyboard(line->text().simplified())); },
                      line);
    });
    return line;
}

QLineEdit* EditorPage::text(const QString& name, const Place<std::string>& place,
                            std::size_t longest) {
    return textField(name, place(shown_), longest,
                     [place](Draft& draft, const std::string& words) { place(draft) = words; });
}

QLineEdit* EditorPage::nameAndId(const QString& name, const Place<std::string>& place,
                                 const Place<std::string>& id) {
    return textField(name, place(shown_), longestScenarioName,
                     [place, id](Draft& draft, const std::string& words) {
                         place(draft) = words;
                         id(draft) = idFor(words);
                     });
}

QWidget* EditorPage::number(const QString& name, const Place<int>& place, int least, int most) {
    auto* spin = new QSpinBox;
    spin->setAccessibleName(name);
    spin->setRange(least, most);
    spin->setValue(place(shown_));
    connect(spin, &QSpinBox::valueChanged, this, [this, spin, place](int value) {
        session_.edit([&](Draft& draft) { place(draft) = value; }, spin);
    });
    return spin;
}

QWidget* EditorPage::flag(const QString& name, const Place<bool>& place) {
    auto* check = new QCheckBox(name);
    check->setChecked(place(shown_));
    connect(check, &QCheckBox::toggled, this, [this, check, place](bool on) {
        session_.edit([&](Draft& draft) { place(draft) = on; }, check);
        session_.endStep();
    });
    return check;
}

QWidget* EditorPage::colour(const QString& name, const Place<Colour>& place) {
    const QColor present = colourOf(place(shown_));
    QPushButton* made = button(tr("Change…"), [this, name, place, present] {
        auto* picker = new QColorDialog(present, window());
        picker->setWindowTitle(name);
        picker->setAttribute(Qt::WA_DeleteOnClose);
        connect(picker, &QColorDialog::colorSelected, this, [this, place](const QColor& picked) {
            session_.edit([&](Draft& draft) { place(draft) = Colour{picked.rgb() & 0xFFFFFFU}; });
        });
        picker->open();
    });
    QPixmap swatch(30, 14);
    swatch.fill(Qt::transparent);
    QPainter(&swatch).fillRect(0, 0, 24, 14, Qt::gray);
    QPainter(&swatch).fillRect(1, 1, 22, 12, present);
    made->setIcon(swatch);
    made->setIconSize(swatch.size());
    made->setAccessibleName(name);
    return made;
}

QComboBox* EditorPage::choice(const QString& name, const QStringList& entries, int current,
                              const std::function<void(Draft&, int)>& choose) {
    QComboBox* list = dropDown(name, entries);
    list->setPlaceholderText(tr("Choose…"));
    list->setCurrentIndex(current);
    connect(list, &QComboBox::activated, this, [this, list, choose](int index) {
        session_.edit([&](Draft& draft) { choose(draft, index); }, list);
        session_.endStep();
    });
    return list;
}

QPushButton* EditorPage::action(const QString& text, const std::function<void(Draft&)>& change,
                                Look look) {
    return button(
        text, [this, change] { session_.edit(change); }, look);
}

QStringList strongholdNames(const Draft& draft) {
    QStringList names;
    for (const Stronghold& stronghold : draft.scenario.strongholds) {
        names << qt(stronghold.name);
    }
    return names;
}

} // namespace thorns::field_of_glory
