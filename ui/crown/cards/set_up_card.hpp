#pragma once

#include "crown/cards/panel.hpp"
#include "field_of_glory/cards/set_up_sheet.hpp"

namespace thorns::crown {

/// What the defender needs to create the battle's game.
class SetUpCard : public Panel {
public:
    SetUpCard(const Workbench& workbench, std::function<void()> toResult);

private:
    void addArmy(const QString& role, Faction faction);
    void addButtons(std::function<void()> toResult);
    void editMapType(QWidget* usual);

    SetUpSheet* sheet_;
};

} // namespace thorns::crown
