#pragma once

#include "proxy/cards/panel.hpp"

#include <map>

namespace thorns::proxy {

/// Chooses leaders, and shows where they may go and why not elsewhere.
class ImpulseCard : public Panel {
public:
    explicit ImpulseCard(const Workbench& workbench);

private:
    void addLeaders();
    void addOtherActions();
    void toggle(LeaderId leader);
    void clickArea(AreaId area);
    void clickLeader(LeaderId leader);
    void showChosen();
    [[nodiscard]] QWidget* destinations();
    [[nodiscard]] MoveOrder moveTo(AreaId area) const;
    [[nodiscard]] QString prospectIn(AreaId area) const;

    Leaders chosen_;
    std::map<LeaderId, QCheckBox*> boxes_;
    QLabel* hint_;
    /// Those of the chosen leaders, each with the box that leaves it behind.
    std::vector<std::pair<Piece, QCheckBox*>> fleets_;
    Slot* destinations_;
};

} // namespace thorns::proxy
