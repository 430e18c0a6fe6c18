#pragma once

#include "crown/cards/panel.hpp"

class QGridLayout;

namespace thorns::crown {

/// What the defender needs to create the battle's game.
class SetUpCard : public Panel {
public:
    SetUpCard(const Workbench& workbench, std::function<void()> toResult);

private:
    /// Returns the column that holds the value, for more lines to go under it.
    Column* addSetting(const QString& name, const QString& value);
    void addArmy(const QString& role, Faction faction);
    void addButtons(std::function<void()> toResult);
    void editMapType(QWidget* usual);

    QGridLayout* settings_;
};

} // namespace thorns::crown
