#pragma once

#include "proxy/cards/panel.hpp"

namespace thorns::proxy {

/// The two forces with their odds, and the choice or roll that the battle waits for.
class BattleCard : public Panel {
public:
    explicit BattleCard(const Workbench& workbench);

private:
    void addForce(Side side);
    void addStage();
    void addPressOn();
    void addCrew();
    void addLosses();
    void addStandOrRun();
    void addRetreat();
};

} // namespace thorns::proxy
