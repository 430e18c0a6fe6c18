#include "crown/map_type_editor.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"

#include <QComboBox>

#include <algorithm>

namespace thorns::crown {

MapTypeEditor::MapTypeEditor(const Workbench& bench)
    : Panel(bench, Look::Inset), types_(allMapTypes(board().scenario().mapTypes)),
      first_(field(tr("First die"))), second_(field(tr("Second die"))), type_(new QComboBox),
      problem_(label({}, Look::Problem)), apply_(button(tr("Use it"), [this] { apply(); })) {
    for (QLineEdit* die : {first_, second_}) {
        die->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 3 + 18);
        die->setAlignment(Qt::AlignCenter);
        connect(die, &QLineEdit::textEdited, this, &MapTypeEditor::readDice);
        connect(die, &QLineEdit::returnPressed, this, &MapTypeEditor::apply);
    }
    type_->setAccessibleName(tr("Map type"));
    type_->setPlaceholderText(tr("or name the map type"));
    for (const MapType type : types_) {
        type_->addItem(qt(crown::nameOf(board().scenario().mapTypes, type)));
    }
    connect(type_, &QComboBox::activated, this, &MapTypeEditor::readChoice);

    add(row({shortLabel(first_->accessibleName()), first_, nullptr,
             shortLabel(second_->accessibleName()), second_}));
    add(row({type_, apply_}))->setStretch(0, 1);
    add(problem_);
    offer(std::nullopt, {});
}

void MapTypeEditor::toggle() {
    setVisible(isHidden());
    if (!isHidden()) {
        first_->setFocus();
    }
}

void MapTypeEditor::readDice() {
    const MapTypeTables& tables = board().scenario().mapTypes;
    type_->setCurrentIndex(-1);
    const std::string firstText = fromKeyboard(first_->text().trimmed());
    const std::string secondText = fromKeyboard(second_->text().trimmed());
    const std::optional<int> first = wholeNumber(firstText);
    const std::optional<int> second = wholeNumber(secondText);
    if ((!first && !firstText.empty()) || (!second && !secondText.empty())) {
        offer(std::nullopt,
              tr("A die is a whole number from 1 to %1.").arg(MapTypeTables::dieSides));
        return;
    }
    try {
        if (!first || (!second && needsSecondDie(tables, *first))) {
            offer(std::nullopt, {});
            return;
        }
        const MapType type = mapTypeOf(tables, {*first, second});
        type_->setCurrentIndex(static_cast<int>(std::ranges::find(types_, type) - types_.begin()));
        offer(DiceOrder{{*first, second}}, {});
    } catch (const Refusal& refusal) {
        offer(std::nullopt, qt(refusal.what()));
    }
}

void MapTypeEditor::readChoice() {
    first_->clear();
    second_->clear();
    offer(TerrainOrder{types_[static_cast<std::size_t>(type_->currentIndex())]}, {});
}

void MapTypeEditor::offer(std::optional<Order> order, const QString& problem) {
    order_ = std::move(order);
    apply_->setEnabled(order_.has_value());
    showText(problem_, problem);
}

void MapTypeEditor::apply() {
    if (order_) {
        play(*order_);
    } else if (first_->hasFocus()) {
        second_->setFocus();
    }
}

} // namespace thorns::crown
