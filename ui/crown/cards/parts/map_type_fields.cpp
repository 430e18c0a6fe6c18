#include "crown/cards/parts/map_type_fields.hpp"

#include "core/refusal.hpp"
#include "core/text/strings.hpp"
#include "shell/qt_text.hpp"

#include <algorithm>

namespace thorns::crown {

MapTypeFields::MapTypeFields(const Board& board)
    : tables_(board.scenario().mapTypes), types_(allMapTypes(tables_)),
      first_(firstControl(field(tr("First die")))), second_(field(tr("Second die"))),
      type_(dropDown(tr("Map type"))), problem_(label({}, Look::Problem)) {
    for (QLineEdit* die : {first_, second_}) {
        die->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 4 + 18);
        die->setAlignment(Qt::AlignCenter);
        die->setPlaceholderText(tr("d%1").arg(MapTypeTables::dieSides));
        connect(die, &QLineEdit::textEdited, this, &MapTypeFields::readDice);
        connect(die, &QLineEdit::returnPressed, this,
                [this] { order_ ? entered() : second_->setFocus(); });
    }
    type_->setPlaceholderText(tr("or name the map type"));
    for (const MapType type : types_) {
        type_->addItem(qt(nameOf(tables_, type)));
    }
    connect(type_, &QComboBox::activated, this, &MapTypeFields::readChoice);

    box().setSpacing(6);
    add(row({shortLabel(first_->accessibleName()), first_, nullptr,
             shortLabel(second_->accessibleName()), second_}));
    add(type_);
    add(problem_)->hide();
}

void MapTypeFields::readDice() {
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
        if (!first || (!second && needsSecondDie(tables_, *first))) {
            offer(std::nullopt, {});
            return;
        }
        const MapType type = mapTypeOf(tables_, {*first, second});
        type_->setCurrentIndex(static_cast<int>(std::ranges::find(types_, type) - types_.begin()));
        offer(DiceOrder{{*first, second}}, {});
    } catch (const Refusal& refusal) {
        offer(std::nullopt, qt(refusal.what()));
    }
}

void MapTypeFields::readChoice() {
    first_->clear();
    second_->clear();
    offer(TerrainOrder{types_[static_cast<std::size_t>(type_->currentIndex())], false}, {});
}

void MapTypeFields::offer(std::optional<MapTypeOrder> order, const QString& problem) {
    order_ = std::move(order);
    showText(problem_, problem);
    changed();
}

} // namespace thorns::crown
