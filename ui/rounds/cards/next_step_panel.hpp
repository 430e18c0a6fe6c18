#pragma once

#include "rounds/cards/panel.hpp"

namespace thorns::rounds {

/// The card or cards for the moment that is shown.
class NextStepPanel : public Panel {
public:
    explicit NextStepPanel(const Workbench& workbench);

private:
    void addOrderCard();
    void addRound();
    void addTabs();
    void addLastRound();
    void addPastRound();
    void addEnd();

    void showAttack();
    void showBattles();
    void showBattle(StrongholdId target, const QString& sentence);
    void present(QWidget* card, int tab);

    Slot* card_ = nullptr;
    QHBoxLayout* tabs_ = nullptr;
};

} // namespace thorns::rounds
